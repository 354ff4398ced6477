package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Scores trees against one matrix. Making a scorer takes O(n⁴) time, for the bounds m and M; each
 * tree of three-way nodes then takes O(n²). Safe to share between threads.
 *
 * <p>A root with two children is not counted as a node, and neither is a node with one child. A
 * quartet that the tree leaves unresolved costs its worst pairing. S(T) is 1 when every tree would
 * cost the same, as with fewer than four items. Above 500 items it is estimated.
 */
public final class TreeScorer {
  /** Above this many items, S(T) is estimated from a fixed sample of four million quartets. */
  static final int MOST_EXACT = 500;

  private static final int SAMPLE = 4_000_000;

  private final DistanceMatrix matrix;
  private final double[][] rescaled;
  private final double least;
  private final double most;

  private TreeScorer(DistanceMatrix matrix, Job job) {
    this.matrix = matrix;
    this.rescaled = isExact() ? matrix.rescaled() : new double[0][];
    List<double[]> bounds = job.map(rescaled.length, this::boundsFrom);
    this.least = bounds.stream().mapToDouble(pair -> pair[0]).sum();
    this.most = bounds.stream().mapToDouble(pair -> pair[1]).sum();
  }

  /** Prepares to score trees whose leaves are the matrix's items. */
  public static TreeScorer of(DistanceMatrix matrix, Job job) {
    return new TreeScorer(matrix, job);
  }

  /** Sums the best and the worst pairings of the quartets whose first item is u. */
  private double[] boundsFrom(int u) {
    double[][] d = rescaled;
    double[] lows = new double[d.length];
    double[] highs = new double[d.length];
    for (int v = u + 1; v < d.length; v++) {
      for (int w = v + 1; w < d.length; w++) {
        addBounds(d[u], d[v], d[w], v, w, lows, highs);
      }
    }
    return new double[] {Arrays.stream(lows).sum(), Arrays.stream(highs).sum()};
  }

  /** One sum for each last item, so that the loop has no reduction and can be vectorised. */
  private static void addBounds(
      double[] fromU, double[] fromV, double[] fromW, int v, int w, double[] lows, double[] highs) {
    double uv = fromU[v];
    double uw = fromU[w];
    double vw = fromV[w];
    for (int x = w + 1; x < lows.length; x++) {
      double first = uv + fromW[x];
      double second = uw + fromV[x];
      double third = vw + fromU[x];
      lows[x] += Math.min(first, Math.min(second, third));
      highs[x] += Math.max(first, Math.max(second, third));
    }
  }

  /**
   * Scores a tree that has each of the matrix's names at one leaf, with any spaces as {@code _}.
   */
  public TreeScores score(ClusterTree given) {
    ClusterTree tree = given.speltAs(matrix.names());
    LeafPaths paths = new LeafPaths(tree, matrix.names());
    int n = matrix.size();
    DoubleSummaryStatistics range = matrix.range();
    int stretch = paths.longest() - paths.shortest();
    double unit = stretch <= 0 ? 0 : (range.getMax() - range.getMin()) / stretch;
    double gaps = 0;
    double squares = 0;
    for (int u = 0; u < n; u++) {
      for (int v = 0; v < u; v++) {
        double gap =
            matrix.get(u, v) - range.getMin() - unit * (paths.steps(u, v) - paths.shortest());
        gaps += Math.abs(gap);
        squares += gap * gap;
      }
    }
    return new TreeScores(
        quartetScore(tree, paths),
        gaps / Math.max(1, range.getCount()),
        Math.sqrt(squares),
        isExact());
  }

  private double quartetScore(ClusterTree tree, LeafPaths paths) {
    int n = matrix.size();
    if (!isExact()) {
      return new QuartetTally(matrix, paths).ofSample(SAMPLE);
    }
    if (isIndifferent()) {
      return 1;
    }
    if (paths.branchings() < n - 2) {
      return new QuartetTally(matrix, paths).ofAll();
    }
    double cost = new Regrafting(rescaled, Topology.of(tree, matrix.names())).energy();
    return Math.max(0, Math.min(1, (most - cost) / (most - least)));
  }

  private boolean isExact() {
    return matrix.size() <= MOST_EXACT;
  }

  /** Returns whether the best and the worst tree differ by no more than rounding. */
  private boolean isIndifferent() {
    return most - least <= 1e-12 * most;
  }

  /** Returns the quartet cost, on the rescaled matrix, at which S(T) has this value. */
  double costAt(double s) {
    return isIndifferent() ? Double.POSITIVE_INFINITY : most - s * (most - least);
  }
}
