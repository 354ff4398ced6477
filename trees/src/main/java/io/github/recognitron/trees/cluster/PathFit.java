package io.github.recognitron.trees.cluster;

import java.util.Arrays;

/**
 * An energy made of the steps between items, among the trees whose quartet cost is within a limit.
 * It follows the slides of {@link Regrafting}, and names the subtrees as that does.
 */
final class PathFit implements Moves {
  /** What the energy is. */
  enum Aim {
    /** The square of TV2. */
    MISFIT,
    /** The summed squares of the steps. */
    SPREAD
  }

  private final Regrafting quartets;
  private final Topology tree;
  private final Aim aim;
  private final double costLimit;
  private final double pairs;
  private final double distanceSum;
  private final double distanceSquares;

  private final Shapes below;
  private final Shapes behind;
  private final Totals totals;

  /** The place that stands for the tree as it is. */
  private final int now;

  private final int[] forks;

  /** Takes over the tree. The distances must run from 0 to 1. */
  PathFit(double[][] distances, Topology tree, Aim aim, double costLimit) {
    this.quartets = new Regrafting(distances, tree);
    this.tree = tree;
    this.aim = aim;
    this.costLimit = costLimit;
    int n = distances.length;
    pairs = Regrafting.pairsOf(n);
    distanceSum = Arrays.stream(distances).flatMapToDouble(Arrays::stream).sum() / 2;
    distanceSquares =
        Arrays.stream(distances).flatMapToDouble(Arrays::stream).map(d -> d * d).sum() / 2;
    now = tree.sockets();
    below = new Shapes(now);
    behind = new Shapes(now);
    totals = new Totals(now + 1);
    forks = new int[n];
    measure(n);
  }

  private void measure(int items) {
    double[] squaredDepths = new double[now];
    int[] order = new int[2 * items];
    below.setLeaf(0);
    for (int i = tree.list(tree.twin(0), order, 0) - 1; i >= 0; i--) {
      int s = order[i];
      if (tree.isLeaf(s)) {
        below.setLeaf(s);
        squaredDepths[s] = 1;
      } else {
        int a = tree.left(s);
        int b = tree.right(s);
        below.join(s, below, a, below, b);
        squaredDepths[s] =
            squaredDepths[a] + squaredDepths[b] + 2 * below.depths[s] - below.sizes[s];
        totals.squaredSteps[now] +=
            below.sizes[b] * squaredDepths[a]
                + below.sizes[a] * squaredDepths[b]
                + 2 * below.depths[a] * below.depths[b];
      }
      totals.weightedSteps[now] += quartets.cut(s);
      totals.steps[now] += below.sizes[s] * (items - below.sizes[s]);
    }
    int top = order[0];
    totals.squaredSteps[now] += squaredDepths[top];
    totals.diameters[now] = Math.max(below.diameters[top], below.heights[top]);
  }

  @Override
  public Topology tree() {
    return tree;
  }

  @Override
  public double energy() {
    return energy(now, quartets.energy());
  }

  private double energy(int place, double cost) {
    if (cost > costLimit) {
      return Double.POSITIVE_INFINITY;
    }
    if (aim == Aim.SPREAD) {
      return totals.squaredSteps[place];
    }
    // The nearest leaves are 2 steps apart.
    double unit = 1.0 / (totals.diameters[place] - 2);
    return distanceSquares
        - 2 * unit * (totals.weightedSteps[place] - 2 * distanceSum)
        + unit * unit * (totals.squaredSteps[place] - 4 * totals.steps[place] + 4 * pairs);
  }

  @Override
  public int price(int subtree, int[] places, double[] energies) {
    int count = quartets.price(subtree, places, energies);
    for (int i = tree.listForks(subtree, forks, 0) - 1; i >= 0; i--) {
      below.join(forks[i], below, tree.left(forks[i]), below, tree.right(forks[i]));
    }
    for (int i = count - 2; i >= 0; i -= 2) {
      below.join(quartets.parent(places[i]), below, places[i], below, places[i + 1]);
    }
    int first = tree.left(tree.twin(subtree));
    int second = tree.right(tree.twin(subtree));
    behind.copy(first, below, second);
    behind.copy(second, below, first);
    totals.copy(first, now);
    totals.copy(second, now);
    for (int i = 0; i < count; i++) {
      slide(subtree, quartets.parent(places[i]), places[i], places[i ^ 1]);
      energies[i] = energy(places[i], energies[i]);
    }
    return count;
  }

  private void slide(int moved, int from, int to, int sibling) {
    double x = below.sizes[moved];
    double b = behind.sizes[from];
    double c = below.sizes[to];
    double d = below.sizes[sibling];
    // Paths from X to B and from C to D gain a step; those from X to C and from B to D lose one.
    double gained = x * b + c * d - x * c - b * d;
    double crossed =
        (b - c) * (below.depths[moved] - below.depths[sibling])
            + (x - d) * (behind.depths[from] - below.depths[to]);
    totals.steps[to] = totals.steps[from] + gained;
    totals.squaredSteps[to] = totals.squaredSteps[from] + 2 * crossed + gained;
    totals.weightedSteps[to] =
        totals.weightedSteps[from] + quartets.cutWithMoved(to) - quartets.cut(from);

    behind.join(to, behind, from, below, sibling);
    int inside =
        Math.max(below.diameters[moved], Math.max(below.diameters[to], behind.diameters[to]));
    int lowest = Math.min(below.heights[moved], Math.min(below.heights[to], behind.heights[to]));
    totals.diameters[to] =
        Math.max(inside, below.heights[moved] + below.heights[to] + behind.heights[to] - lowest);
  }

  @Override
  public void moveTo(int place) {
    quartets.moveTo(place);
    totals.copy(now, place);
  }

  /** The sizes and depths of subtrees. A depth counts the subtree's own branch. */
  private static final class Shapes {
    final double[] sizes;
    final double[] depths;
    final int[] heights;
    final int[] diameters;

    Shapes(int count) {
      sizes = new double[count];
      depths = new double[count];
      heights = new int[count];
      diameters = new int[count];
    }

    void setLeaf(int s) {
      sizes[s] = 1;
      depths[s] = 1;
      heights[s] = 1;
      diameters[s] = 0;
    }

    void copy(int s, Shapes source, int a) {
      sizes[s] = source.sizes[a];
      depths[s] = source.depths[a];
      heights[s] = source.heights[a];
      diameters[s] = source.diameters[a];
    }

    void join(int s, Shapes first, int a, Shapes second, int b) {
      sizes[s] = first.sizes[a] + second.sizes[b];
      depths[s] = first.depths[a] + second.depths[b] + sizes[s];
      heights[s] = Math.max(first.heights[a], second.heights[b]) + 1;
      diameters[s] =
          Math.max(
              first.heights[a] + second.heights[b],
              Math.max(first.diameters[a], second.diameters[b]));
    }
  }

  /** For each place, sums over the pairs of items of the steps between them. */
  private static final class Totals {
    final double[] steps;
    final double[] squaredSteps;
    final double[] weightedSteps;
    final int[] diameters;

    Totals(int count) {
      steps = new double[count];
      squaredSteps = new double[count];
      weightedSteps = new double[count];
      diameters = new int[count];
    }

    void copy(int to, int from) {
      steps[to] = steps[from];
      squaredSteps[to] = squaredSteps[from];
      weightedSteps[to] = weightedSteps[from];
      diameters[to] = diameters[from];
    }
  }
}
