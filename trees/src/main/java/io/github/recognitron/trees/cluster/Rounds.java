package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import io.github.recognitron.trees.cluster.Annealing.Found;
import io.github.recognitron.trees.cluster.PathFit.Aim;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The plan of the quartet searches: rounds of runs side by side, until a round gains nothing. */
final class Rounds {
  private static final int DESCENTS = 8;
  private static final int MOST_ROUNDS = 8;

  /** A round has one run at each of these multiples of the tree's stiffness. */
  private static final double[] HEATS = {16, 16, 64, 4};

  /** A round must lower the square of TV2 to this share to earn another. */
  private static final double WORTHWHILE = 0.98;

  private final double[][] distances;
  private final Deadline deadline;
  private final Job job;
  private final SplittableRandom seeds;
  private final int sweeps;

  Rounds(DistanceMatrix matrix, Deadline deadline, Job job) {
    this.distances = matrix.rescaled();
    this.deadline = deadline;
    this.job = job;
    this.seeds = new SplittableRandom(job.seed());
    // A sweep takes O(n²), so large trees get fewer.
    this.sweeps = Math.max(10, Math.min(200, 12_000 / matrix.size()));
    // Cuts are updated from one another, so any error would grow from move to move. On this grid
    // their sums are exact.
    for (double[] row : distances) {
      Arrays.setAll(row, j -> Math.rint(row[j] * 0x1p32) * 0x1p-32);
    }
  }

  /** Lowers the quartet cost. Descents will do if they all agree, or one gets low enough. */
  Topology cheapest(Topology start, double enough) {

    List<Found> descents =
        round(
            "quartet descents",
            DESCENTS,
            (run, random) ->
                byCost(run == 0 ? start : Topology.random(distances.length, random), random)
                    .descend());
    Found best = lowest(descents);
    if (best.energy() <= enough || descents.stream().noneMatch(best::beats)) {
      return best.tree();
    }
    return improve(
        "quartet annealing",
        best,
        1,
        (tree, run, random) -> byCost(tree, random).anneal(HEATS[run], sweeps));
  }

  /**
   * Lowers TV2 without letting the quartet cost pass the limit.
   *
   * <p>TV2 leaps whenever the longest path changes, and single moves seldom shorten that path. So
   * half of the runs first draw the tree together, by lowering the squares of all its paths.
   */
  Topology fittest(Topology start, double costLimit) {
    double limit = Math.max(costLimit, new Regrafting(distances, start).energy() * (1 + 1e-12));
    return improve(
        "fitting",
        new Found(start, new PathFit(distances, start, Aim.MISFIT, limit).energy()),
        WORTHWHILE,
        (tree, run, random) -> {
          if (run % 2 == 1) {
            return byPaths(tree, Aim.MISFIT, limit, random).anneal(HEATS[run], sweeps);
          }
          Found compact = byPaths(tree, Aim.SPREAD, limit, random).anneal(HEATS[run], sweeps);
          return byPaths(compact.tree(), Aim.MISFIT, limit, random).anneal(HEATS[0], sweeps);
        });
  }

  @FunctionalInterface
  private interface Attempt {
    Found from(Topology tree, int run, SplittableRandom random);
  }

  private Topology improve(String step, Found start, double worthwhile, Attempt attempt) {
    Found best = start;
    for (int i = 1; i <= MOST_ROUNDS && !deadline.getAsBoolean(); i++) {
      Found before = best;
      Found found =
          lowest(
              round(
                  step + ", round " + i,
                  HEATS.length,
                  (run, random) -> attempt.from(before.tree(), run, random)));
      best = found.beats(before) ? found : before;
      if (!found.beats(before) || found.energy() > worthwhile * before.energy()) {
        break;
      }
    }
    return best.tree();
  }

  private List<Found> round(
      String name, int runs, BiFunction<Integer, SplittableRandom, Found> task) {
    List<SplittableRandom> randoms = Stream.generate(seeds::split).limit(runs).toList();
    Job.Step step = job.begin(name, runs);
    return job.map(
        runs,
        run -> {
          Found found = task.apply(run, randoms.get(run));
          step.advance(1);
          return found;
        });
  }

  private Annealing byCost(Topology tree, SplittableRandom random) {
    return new Annealing(new Regrafting(distances, tree.copy()), random, deadline);
  }

  private Annealing byPaths(Topology tree, Aim aim, double limit, SplittableRandom random) {
    return new Annealing(new PathFit(distances, tree.copy(), aim, limit), random, deadline);
  }

  private static Found lowest(List<Found> found) {
    return found.stream()
        .reduce((first, second) -> second.beats(first) ? second : first)
        .orElseThrow();
  }
}
