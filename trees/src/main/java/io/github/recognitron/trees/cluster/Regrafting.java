package io.github.recognitron.trees.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A tree under search, which can price every new place for one of its subtrees in a single pass.
 *
 * <p>Write W(A, B) for the summed distances between two sets of items, and cut(A) for W(A, the
 * rest). The quartet cost and TV2 both follow from the cuts at the branches and the tree's shape.
 * Sliding a subtree X past one node turns XB|CD into XC|BD, which changes the quartet cost by
 * bd·W(X,C) + xc·W(B,D) − cd·W(X,B) − xb·W(C,D), where small letters are sizes. Chaining such
 * slides reaches every branch.
 *
 * <p>Arrays are indexed by {@link Topology}'s sockets. A place is the subtree on whose branch X
 * would sit.
 */
final class Regrafting {
  private final double[][] distances;
  private final Topology tree;
  private final double[] rowSums;
  private final double[] cuts;
  private final double pairs;
  private final double distanceSum;
  private final double distanceSquares;

  private final Shapes below;
  private final Shapes behind;
  private final Totals totals;
  private final int now;
  private final double[] row;
  private final double[] toMoved;
  private final int[] parents;
  private final int[] order;
  private int moved;
  private int firstPlace;
  private int secondSide;
  private int end;

  /** Takes over the tree. The distances must run from 0 to 1. */
  Regrafting(double[][] distances, Topology tree) {
    int n = distances.length;
    this.distances = distances;
    this.tree = tree;
    rowSums = Arrays.stream(distances).mapToDouble(r -> Arrays.stream(r).sum()).toArray();
    pairs = n * (n - 1) / 2.0;
    distanceSum = Arrays.stream(rowSums).sum() / 2;
    distanceSquares =
        Arrays.stream(distances).flatMapToDouble(Arrays::stream).map(d -> d * d).sum() / 2;
    now = tree.sockets();
    cuts = new double[now];
    below = new Shapes(now);
    behind = new Shapes(now);
    totals = new Totals(now + 1);
    row = new double[n];
    toMoved = new double[now];
    parents = new int[now];
    order = new int[2 * n];
    measure();
  }

  /**
   * Finds the cuts and totals from scratch. Each pair of items is met once, where its paths join.
   */
  private void measure() {
    int n = distances.length;
    int[][] members = new int[now][];
    double[] squaredDepths = new double[now];
    int count = tree.list(tree.twin(0), order, 0);
    for (int i = count - 1; i >= 0; i--) {
      int s = order[i];
      if (tree.isLeaf(s)) {
        members[s] = new int[] {s / 3};
        below.setLeaf(s);
        squaredDepths[s] = 1;
        setCut(s, rowSums[s / 3]);
      } else {
        int a = tree.left(s);
        int b = tree.right(s);
        double between = between(members[a], members[b]);
        members[s] =
            IntStream.concat(Arrays.stream(members[a]), Arrays.stream(members[b])).toArray();
        below.join(s, below, a, below, b);
        squaredDepths[s] =
            squaredDepths[a] + squaredDepths[b] + 2 * below.depths[s] - below.sizes[s];
        setCut(s, cuts[a] + cuts[b] - 2 * between);
        totals.costs[now] +=
            pairsOf(n - below.sizes[s]) * between
                + pairsOf(below.sizes[a]) * (cuts[b] - between)
                + pairsOf(below.sizes[b]) * (cuts[a] - between);
        totals.squaredSteps[now] +=
            below.sizes[b] * squaredDepths[a]
                + below.sizes[a] * squaredDepths[b]
                + 2 * below.depths[a] * below.depths[b];
      }
      totals.weightedSteps[now] += cuts[s];
      totals.steps[now] += below.sizes[s] * (n - below.sizes[s]);
    }
    int top = order[0];
    totals.squaredSteps[now] += squaredDepths[top];
    totals.diameters[now] = Math.max(below.diameters[top], below.heights[top]);
  }

  private double between(int[] first, int[] second) {
    double sum = 0;
    for (int u : first) {
      for (int v : second) {
        sum += distances[u][v];
      }
    }
    return sum;
  }

  private static double pairsOf(double size) {
    return size * (size - 1) / 2;
  }

  private void setCut(int subtree, double cut) {
    cuts[subtree] = cut;
    cuts[tree.twin(subtree)] = cut;
  }

  Topology tree() {
    return tree;
  }

  /** Returns the quartet cost of the tree as it is. */
  double cost() {
    return cost(now);
  }

  /** Returns the place that stands for the tree as it is. */
  int current() {
    return now;
  }

  /** Returns the quartet cost with the priced subtree at this place. */
  double cost(int place) {
    return totals.costs[place];
  }

  /**
   * Returns the summed squares of the steps between items, with the priced subtree at this place.
   */
  double spread(int place) {
    return totals.squaredSteps[place];
  }

  /**
   * Returns the square of TV2 with the priced subtree at this place. The nearest leaves are 2
   * apart.
   */
  double misfit(int place) {
    double unit = 1.0 / (totals.diameters[place] - 2);
    return distanceSquares
        - 2 * unit * (totals.weightedSteps[place] - 2 * distanceSum)
        + unit * unit * (totals.squaredSteps[place] - 4 * totals.steps[place] + 4 * pairs);
  }

  /**
   * Prices a subtree that hangs from an inner node at every other branch, lists those places, and
   * returns their number.
   */
  int price(int subtree, int[] places) {
    moved = subtree;
    int first = tree.left(tree.twin(subtree));
    int second = tree.right(tree.twin(subtree));
    firstPlace = tree.list(subtree, order, 0);
    secondSide = tree.list(first, order, firstPlace);
    end = tree.list(second, order, secondSide);
    sumRows();
    for (int i = end - 1; i >= 0; i--) {
      int s = order[i];
      if (tree.isLeaf(s)) {
        below.setLeaf(s);
        toMoved[s] = row[s / 3];
      } else {
        below.join(s, below, tree.left(s), below, tree.right(s));
        toMoved[s] = toMoved[tree.left(s)] + toMoved[tree.right(s)];
      }
    }
    behind.copy(first, below, second);
    behind.copy(second, below, first);
    totals.copy(first, now);
    totals.copy(second, now);
    int count = 0;
    for (int i = firstPlace; i < end; i++) {
      int s = order[i];
      if (!tree.isLeaf(s)) {
        slide(s, tree.left(s), tree.right(s));
        slide(s, tree.right(s), tree.left(s));
        places[count++] = tree.left(s);
        places[count++] = tree.right(s);
      }
    }
    return count;
  }

  /** Finds W(X, j) for every item j, from the rows of X or of the rest, whichever are fewer. */
  private void sumRows() {
    boolean direct = 2 * firstPlace <= end;
    if (direct) {
      Arrays.fill(row, 0);
    } else {
      System.arraycopy(rowSums, 0, row, 0, row.length);
    }
    for (int i = direct ? 0 : firstPlace; i < (direct ? firstPlace : end); i++) {
      if (tree.isLeaf(order[i])) {
        add(row, distances[order[i] / 3], direct ? 1 : -1);
      }
    }
  }

  private static void add(double[] sum, double[] values, double sign) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += sign * values[j];
    }
  }

  /** Prices the place {@code to}, which is C, from that of its parent; D is its sibling. */
  private void slide(int from, int to, int sibling) {
    double x = below.sizes[moved];
    double b = behind.sizes[from];
    double c = below.sizes[to];
    double d = below.sizes[sibling];
    double wcd = (cuts[to] + cuts[sibling] - cuts[from]) / 2;
    double wxb = cuts[moved] - toMoved[from];
    double wbd = cuts[sibling] - wcd - toMoved[sibling];
    totals.costs[to] =
        totals.costs[from] + b * d * toMoved[to] + x * c * wbd - c * d * wxb - x * b * wcd;

    // Paths from X to B and from C to D gain a step; those from X to C and from B to D lose one.
    double gained = x * b + c * d - x * c - b * d;
    double crossed =
        (b - c) * (below.depths[moved] - below.depths[sibling])
            + (x - d) * (behind.depths[from] - below.depths[to]);
    totals.steps[to] = totals.steps[from] + gained;
    totals.squaredSteps[to] = totals.squaredSteps[from] + 2 * crossed + gained;
    totals.weightedSteps[to] = totals.weightedSteps[from] + cutWithMoved(to) - cuts[from];
    behind.join(to, behind, from, below, sibling);
    int inside =
        Math.max(below.diameters[moved], Math.max(below.diameters[to], behind.diameters[to]));
    int lowest = Math.min(below.heights[moved], Math.min(below.heights[to], behind.heights[to]));
    totals.diameters[to] =
        Math.max(inside, below.heights[moved] + below.heights[to] + behind.heights[to] - lowest);
    parents[to] = from;
  }

  private double cutWithMoved(int subtree) {
    return cuts[subtree] + cuts[moved] - 2 * toMoved[subtree];
  }

  /** Moves the subtree that was last priced to one of the listed places. */
  void moveTo(int place) {
    for (int s = parents[place]; ; s = parents[s]) {
      setCut(s, cutWithMoved(s));
      if (s == order[firstPlace] || s == order[secondSide]) {
        break;
      }
    }
    int above = tree.twin(place);
    double cutAbove = cutWithMoved(place);
    tree.move(moved, place);
    setCut(order[firstPlace], cuts[order[firstPlace]]);
    setCut(order[secondSide], cuts[order[secondSide]]);
    setCut(place, cuts[place]);
    setCut(above, cutAbove);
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

  /**
   * For each place, the quartet cost, and sums over the pairs of items of the steps between them.
   */
  private static final class Totals {
    final double[] costs;
    final double[] steps;
    final double[] squaredSteps;
    final double[] weightedSteps;
    final int[] diameters;

    Totals(int count) {
      costs = new double[count];
      steps = new double[count];
      squaredSteps = new double[count];
      weightedSteps = new double[count];
      diameters = new int[count];
    }

    void copy(int to, int from) {
      costs[to] = costs[from];
      steps[to] = steps[from];
      squaredSteps[to] = squaredSteps[from];
      weightedSteps[to] = weightedSteps[from];
      diameters[to] = diameters[from];
    }
  }
}
