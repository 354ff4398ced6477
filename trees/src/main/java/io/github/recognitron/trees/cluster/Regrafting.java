package io.github.recognitron.trees.cluster;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The quartet cost of a tree, priced for every new place of a subtree in a single pass.
 *
 * <p>Write W(A, B) for the summed distances between two sets of items, and cut(A) for W(A, the
 * rest). The cost follows from the cuts at the branches and the sizes of the subtrees. Sliding a
 * subtree X past one node turns XB|CD into XC|BD, which changes it by bd·W(X,C) + xc·W(B,D) −
 * cd·W(X,B) − xb·W(C,D), where small letters are sizes. Chaining such slides reaches every branch.
 *
 * <p>Arrays are indexed by {@link Topology}'s sockets.
 */
final class Regrafting implements Moves {
  private final double[][] distances;
  private final Topology tree;
  private final double[] rowSums;
  private final double[] cuts;
  private double cost;

  private final double[] sizes;
  private final double[] costs;
  private final double[] row;
  private final double[] toMoved;
  private final int[] parents;
  private final int[] forks;
  private final int[] order;
  private int moved;
  private int first;
  private int second;

  /** Takes over the tree. The distances must run from 0 to 1. */
  Regrafting(double[][] distances, Topology tree) {
    int n = distances.length;
    this.distances = distances;
    this.tree = tree;
    rowSums = new double[n];
    for (double[] own : distances) {
      add(rowSums, own, 1);
    }
    cuts = new double[tree.sockets()];
    sizes = new double[tree.sockets()];
    costs = new double[tree.sockets()];
    row = new double[n];
    toMoved = new double[tree.sockets()];
    parents = new int[tree.sockets()];
    forks = new int[n];
    order = new int[2 * n];
    Arrays.fill(sizes, 1);
    measure();
  }

  /** Finds the cuts and the cost from scratch. Two items are met once, where their paths join. */
  private void measure() {
    int[][] members = new int[tree.sockets()][];
    for (int i = tree.list(tree.twin(0), order, 0) - 1; i >= 0; i--) {
      int s = order[i];
      if (tree.isLeaf(s)) {
        members[s] = new int[] {s / 3};
        setCut(s, rowSums[s / 3]);
      } else {
        int a = tree.left(s);
        int b = tree.right(s);
        double between = between(members[a], members[b]);
        members[s] =
            IntStream.concat(Arrays.stream(members[a]), Arrays.stream(members[b])).toArray();
        setCut(s, cuts[a] + cuts[b] - 2 * between);
        cost +=
            pairsOf(distances.length - members[s].length) * between
                + pairsOf(members[a].length) * (cuts[b] - between)
                + pairsOf(members[b].length) * (cuts[a] - between);
      }
    }
  }

  private double between(int[] some, int[] others) {
    double sum = 0;
    for (int u : some) {
      for (int v : others) {
        sum += distances[u][v];
      }
    }
    return sum;
  }

  static double pairsOf(double size) {
    return size * (size - 1) / 2;
  }

  private void setCut(int subtree, double cut) {
    cuts[subtree] = cut;
    cuts[tree.twin(subtree)] = cut;
  }

  @Override
  public Topology tree() {
    return tree;
  }

  @Override
  public double energy() {
    return cost;
  }

  /** Lists the places in pairs of siblings, each pair after its parent. */
  @Override
  public int price(int subtree, int[] places, double[] energies) {
    moved = subtree;
    first = tree.left(tree.twin(subtree));
    second = tree.right(tree.twin(subtree));
    int count = tree.listForks(second, forks, tree.listForks(first, forks, 0));
    int rest = count + 2;
    sumRows(2 * rest >= row.length);
    for (int i = count - 1; i >= 0; i--) {
      int s = forks[i];
      int left = tree.left(s);
      int right = tree.right(s);
      places[2 * i] = left;
      places[2 * i + 1] = right;
      sizes[s] = sizes[left] + sizes[right];
      toMoved[s] = toMoved[left] + toMoved[right];
    }
    costs[first] = cost;
    costs[second] = cost;
    for (int i = 0; i < count; i++) {
      energies[2 * i] = slide(forks[i], places[2 * i], places[2 * i + 1], rest);
      energies[2 * i + 1] = slide(forks[i], places[2 * i + 1], places[2 * i], rest);
    }
    return 2 * count;
  }

  /** Finds W(X, j) for every item j, from the rows of X or else from those of the rest. */
  private void sumRows(boolean direct) {
    if (direct) {
      Arrays.fill(row, 0);
    } else {
      System.arraycopy(rowSums, 0, row, 0, row.length);
    }
    int count = tree.list(direct ? moved : tree.twin(moved), order, 0);
    for (int i = 0; i < count; i++) {
      if (tree.isLeaf(order[i])) {
        add(row, distances[order[i] / 3], direct ? 1 : -1);
      }
    }
    for (int item = 0; item < row.length; item++) {
      toMoved[3 * item] = row[item];
    }
  }

  private static void add(double[] sum, double[] values, double sign) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += sign * values[j];
    }
  }

  /** Prices the place {@code to}, which is C, from that of its parent; D is its sibling. */
  private double slide(int from, int to, int sibling, double rest) {
    double x = row.length - rest;
    double b = rest - sizes[from];
    double c = sizes[to];
    double d = sizes[sibling];
    double wcd = (cuts[to] + cuts[sibling] - cuts[from]) / 2;
    double wxb = cuts[moved] - toMoved[from];
    double wbd = cuts[sibling] - wcd - toMoved[sibling];
    parents[to] = from;
    costs[to] = costs[from] + b * d * toMoved[to] + x * c * wbd - c * d * wxb - x * b * wcd;
    return costs[to];
  }

  /** Returns the subtree of which a listed place is a child. */
  int parent(int place) {
    return parents[place];
  }

  double cut(int subtree) {
    return cuts[subtree];
  }

  /** Returns the cut of a listed place together with the subtree that was priced. */
  double cutWithMoved(int subtree) {
    return cuts[subtree] + cuts[moved] - 2 * toMoved[subtree];
  }

  @Override
  public void moveTo(int place) {
    for (int s = parents[place]; ; s = parents[s]) {
      setCut(s, cutWithMoved(s));
      if (s == first || s == second) {
        break;
      }
    }
    int above = tree.twin(place);
    double cutAbove = cutWithMoved(place);
    tree.move(moved, place);
    setCut(first, cuts[first]);
    setCut(second, cuts[second]);
    setCut(place, cuts[place]);
    setCut(above, cutAbove);
    cost = costs[place];
  }
}
