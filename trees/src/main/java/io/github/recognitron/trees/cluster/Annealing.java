package io.github.recognitron.trees.cluster;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** One run of a search, which moves subtrees to lower an energy and remembers its best tree. */
final class Annealing {
  /** A tree with its energy. */
  record Found(Topology tree, double energy) {
    boolean beats(Found other) {
      return isBelow(energy, other.energy);
    }
  }

  /** The last temperature, as a share of the first. */
  private static final double COOLED = 0.01;

  /** Places this many temperatures above the best are too unlikely to draw. */
  private static final double NEGLIGIBLE = 16;

  private static final int STAY = -1;

  private final Moves state;
  private final SplittableRandom random;
  private final BooleanSupplier stopped;
  private final int[] subtrees;
  private final int[] places;
  private final double[] energies;
  private Found best;

  Annealing(Moves state, SplittableRandom random, BooleanSupplier stopped) {
    this.state = state;

    this.random = random;
    this.stopped = stopped;
    Topology tree = state.tree();
    // Every subtree that can move is the twin of an inner node's socket.
    subtrees = IntStream.range(0, tree.sockets()).filter(s -> !tree.isLeaf(s)).toArray();
    places = new int[tree.sockets()];
    energies = new double[tree.sockets()];
    best = new Found(tree.copy(), state.energy());
  }

  /** Sums that are kept up move by move drift, so a gain must be more than rounding. */
  private static boolean isBelow(double energy, double other) {
    return energy < other - 1e-11 * (Math.abs(other) + 1);
  }

  /** Moves subtrees until no move lowers the energy. */
  Found descend() {
    boolean changed = true;
    while (changed) {
      changed = sweep(0);
    }
    return best;
  }

  /** Descends, heats the tree to a multiple of its stiffness, and cools it over so many sweeps. */
  Found anneal(double heat, int sweeps) {
    descend();
    double temperature = heat * stiffness();
    for (int i = 0; i < sweeps && temperature > 0; i++) {
      sweep(temperature * StrictMath.pow(COOLED, (double) i / sweeps));
    }
    return descend();
  }

  /** Returns what the cheapest move costs the loosest quarter of the subtrees. */
  private double stiffness() {
    double now = state.energy();
    double[] prices =
        Arrays.stream(subtrees)
            .map(this::price)
            .mapToDouble(
                count ->
                    Arrays.stream(energies, 0, count).filter(e -> isBelow(now, e)).min().orElse(now)
                        - now)
            .filter(price -> price > 0 && Double.isFinite(price))
            .sorted()
            .toArray();
    return prices.length == 0 ? 0 : prices[prices.length / 4];
  }

  /** Offers every subtree a move, and returns whether any took it. */
  private boolean sweep(double temperature) {
    boolean changed = false;
    for (int i = 0; i < subtrees.length && !stopped.getAsBoolean(); i++) {
      int pick = i + random.nextInt(subtrees.length - i);
      int socket = subtrees[pick];
      subtrees[pick] = subtrees[i];
      subtrees[i] = socket;
      int choice = choose(price(socket), temperature);
      if (choice != STAY) {
        changed = true;
        state.moveTo(places[choice]);
        if (isBelow(energies[choice], best.energy())) {
          best = new Found(state.tree().copy(), energies[choice]);
        }
      }
    }
    return changed;
  }

  private int price(int socket) {
    return state.price(state.tree().twin(socket), places, energies);
  }

  /** Draws from the Boltzmann distribution, which at temperature 0 is the lowest energy. */
  private int choose(int count, double temperature) {
    double now = state.energy();
    double lowest = now;
    int chosen = STAY;
    for (int i = 0; i < count; i++) {
      if (energies[i] < lowest) {
        lowest = energies[i];
        chosen = i;
      }
    }
    if (temperature == 0) {
      return isBelow(lowest, now) ? chosen : STAY;
    }
    double total = 0;
    for (int i = STAY; i < count; i++) {
      double excess = (i == STAY ? now : energies[i]) - lowest;
      if (excess < NEGLIGIBLE * temperature) {
        double weight = StrictMath.exp(-excess / temperature);
        total += weight;
        chosen = random.nextDouble() * total < weight ? i : chosen;
      }
    }
    return chosen;
  }
}
