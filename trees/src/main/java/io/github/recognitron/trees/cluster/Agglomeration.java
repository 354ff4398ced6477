package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Builds a tree by joining, again and again, the two clusters with the least d(i, j) − u(i) − u(j).
 * For neighbour joining u is a cluster's summed distance over m − 2, and for UPGMA it is 0.
 *
 * <p>Each row keeps a lower bound on its least d(i, j) − u(j), and is searched only when that bound
 * could beat the best pair so far. The result is exact, and most rows are skipped.
 */
final class Agglomeration {
  enum Method {
    NEIGHBOURS,
    AVERAGE
  }

  private final Method method;
  private final double[][] rows;
  private final Branch[] clusters;
  private final int[] sizes;
  private final double[] heights;
  private final double[] sums;
  private final double[] offsets;
  private final double[] bounds;
  private final int[] alive;
  private int count;

  Agglomeration(DistanceMatrix matrix, Method method) {
    this.method = method;
    count = matrix.size();
    rows = matrix.copyOfTriangle();
    clusters = matrix.names().stream().map(Branch::leaf).toArray(Branch[]::new);
    alive = IntStream.range(0, count).toArray();
    sizes = new int[count];
    heights = new double[count];
    sums = new double[count];
    offsets = new double[count];
    bounds = new double[count];
    Arrays.fill(sizes, 1);
    Arrays.fill(bounds, Double.NEGATIVE_INFINITY);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < i; j++) {
        sums[i] += rows[i][j];
        sums[j] += rows[i][j];
      }
    }
  }

  ClusterTree run(Job job) {
    boolean unrooted = method == Method.NEIGHBOURS && count > 2;
    int left = unrooted ? 3 : 1;
    Job.Step step = job.begin("joining", count - left);
    int newest = 0;
    while (count > left) {
      updateBounds(newest, unrooted);
      int high = bestRow();
      newest = searchRow(high);
      join(newest, alive[high], unrooted);
      System.arraycopy(alive, high + 1, alive, high, --count - high);
      step.advance(1);
    }
    return (unrooted ? star() : clusters[alive[0]]).toTree();
  }

  /** Brings u up to date, and keeps the bounds true of it and of the newest cluster's distances. */
  private void updateBounds(int newest, boolean unrooted) {
    double rise = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < count; a++) {
      int i = alive[a];
      double offset = unrooted ? sums[i] / (count - 2) : 0;
      rise = i == newest ? rise : Math.max(rise, offset - offsets[i]);
      offsets[i] = offset;
    }
    for (int a = 0; a < count; a++) {
      int i = alive[a];
      bounds[i] -= rise;
      if (i > newest) {
        bounds[i] = Math.min(bounds[i], rows[i][newest] - offsets[newest]);
      }
    }
    bounds[newest] = Double.NEGATIVE_INFINITY;
  }

  /** Returns the position in {@link #alive} of the later cluster of the best pair. */
  private int bestRow() {
    double least = Double.POSITIVE_INFINITY;
    int best = 1;
    for (int a = 1; a < count; a++) {
      int i = alive[a];
      if (bounds[i] - offsets[i] < least) {
        searchRow(a);
        if (bounds[i] - offsets[i] < least) {
          least = bounds[i] - offsets[i];
          best = a;
        }
      }
    }
    return best;
  }

  /** Makes the bound of the row at this position exact, and returns the cluster that meets it. */
  private int searchRow(int position) {
    double[] row = rows[alive[position]];
    double least = Double.POSITIVE_INFINITY;
    int partner = 0;
    for (int b = 0; b < position; b++) {
      int j = alive[b];
      if (row[j] - offsets[j] < least) {
        least = row[j] - offsets[j];
        partner = j;
      }
    }
    bounds[alive[position]] = least;
    return partner;
  }

  /** Puts the union of two clusters in the place of the lower one. */
  private void join(int low, int high, boolean unrooted) {
    double gap = rows[high][low];
    double span = Math.max(0, gap);
    double toLow = span / 2 + (unrooted ? (offsets[low] - offsets[high]) / 2 : -heights[low]);
    toLow = Math.max(0, Math.min(span, toLow));
    double toHigh = Math.max(0, unrooted ? span - toLow : span / 2 - heights[high]);
    clusters[low] =
        Branch.above(clusters[low].withLength(toLow), clusters[high].withLength(toHigh));

    double share = unrooted ? 0.5 : (double) sizes[high] / (sizes[low] + sizes[high]);
    sums[low] = 0;
    for (int a = 0; a < count; a++) {
      int k = alive[a];
      if (k != low && k != high) {
        double first = distance(k, low);
        double second = distance(k, high);
        double joined = first + share * (second - first) - (unrooted ? gap / 2 : 0);
        rows[Math.max(k, low)][Math.min(k, low)] = joined;
        sums[k] += joined - first - second;
        sums[low] += joined;
      }
    }
    sizes[low] += sizes[high];
    heights[low] = gap / 2;
  }

  private Branch star() {
    Branch[] arms = new Branch[3];
    for (int a = 0; a < 3; a++) {
      int i = alive[a];
      int j = alive[(a + 1) % 3];
      int k = alive[(a + 2) % 3];
      arms[a] =
          clusters[i].withLength(
              Math.max(0, (distance(i, j) + distance(i, k) - distance(j, k)) / 2));
    }
    return Branch.above(arms);
  }

  private double distance(int i, int j) {
    return i > j ? rows[i][j] : rows[j][i];
  }
}
