package io.github.recognitron.classifiers.ensemble;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Grows trees that take a Newton step on a loss. A split maximises Σ G²/(H + λ) over its sides and
 * the outputs, where G sums the residuals and H the curvatures. It is found from a histogram of
 * each of a random share of the columns, so a tree takes time in proportion to its rows.
 */
final class TreeGrower {
  private static final int DEPTH = 6;
  private static final float PENALTY = 1;
  private static final double COLUMN_SHARE = 0.3;

  private final Bins bins;
  private final int outputs;

  /** The least curvature on either side of a split. */
  private final float leastWeight;

  /** The share of a full Newton step that each tree takes. */
  private final float rate;

  /** For each output a residual, and then the mean curvature. */
  private final int stride;

  private final SplittableRandom random;
  private final int[] columns;

  /**
   * The columns that each node tries: a share of them, or in a wide table some times their root.
   */
  private final int tried;

  private final float[] histogram;
  private final float[] total;
  private final float[] left;

  private final int[] coordinates = new int[2 << DEPTH];
  private final float[] thresholds = new float[coordinates.length];
  private final int[] next = new int[coordinates.length];
  private final float[] values;
  private int nodes;
  private int valueCount;

  private record Split(int column, int bin, double gain) {}

  /**
   * The examples that one tree is fitted to.
   *
   * @param rows their positions among the binned vectors
   * @param slopes for each, its residuals and then its mean curvature
   * @param curvatures for each, the curvature of every output
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Sample(int[] rows, float[] slopes, float[] curvatures) {}

  TreeGrower(Bins bins, int outputs, float leastWeight, float rate, SplittableRandom random) {
    this.leastWeight = leastWeight;
    this.rate = rate;
    this.bins = bins;
    this.outputs = outputs;
    this.stride = outputs + 1;
    this.random = random;
    this.columns = IntStream.range(0, bins.columnCount()).toArray();
    double most = Math.min(COLUMN_SHARE * columns.length, 3.5 * Math.sqrt(columns.length));
    this.tried = Math.min(columns.length, 1 + (int) Math.ceil(most));
    this.histogram = new float[Bins.MOST * stride];
    this.total = new float[stride];
    this.left = new float[stride];
    this.values = new float[outputs << DEPTH];
  }

  DecisionTree grow(Sample sample) {
    nodes = 1;
    valueCount = 0;
    grow(0, 0, sample, IntStream.range(0, sample.rows().length).toArray());
    return new DecisionTree(
        Arrays.copyOf(coordinates, nodes),
        Arrays.copyOf(thresholds, nodes),
        Arrays.copyOf(next, nodes),
        Arrays.copyOf(values, valueCount));
  }

  private void grow(int node, int depth, Sample sample, int[] members) {
    sum(sample.slopes(), stride, members, total);
    Split best = new Split(-1, 0, worth(total));
    if (depth < DEPTH && total[outputs] >= 2 * leastWeight) {
      for (int c = 0; c < tried; c++) {
        int column = draw(c);
        count(sample, members, bins.column(column));
        best = better(best, column);
      }
    }
    if (best.column() < 0) {
      leaf(node, sample, members);
      return;
    }
    int child = nodes;
    nodes += 2;
    coordinates[node] = bins.coordinate(best.column());
    thresholds[node] = bins.edge(best.column(), best.bin());
    next[node] = child;
    int[][] sides = sides(sample.rows(), members, best);
    grow(child, depth + 1, sample, sides[0]);
    grow(child + 1, depth + 1, sample, sides[1]);
  }

  private static void sum(float[] terms, int width, int[] members, float[] sums) {
    for (int k = 0; k < width; k++) {
      double sum = 0;
      for (int member : members) {
        sum += terms[member * width + k];
      }
      sums[k] = (float) sum;
    }
  }

  /** Takes one step of a shuffle, so that no column is drawn twice for a node. */
  private int draw(int drawn) {
    int other = random.nextInt(drawn, columns.length);
    int column = columns[other];
    columns[other] = columns[drawn];
    columns[drawn] = column;
    return column;
  }

  private void count(Sample sample, int[] members, byte[] column) {
    int[] rows = sample.rows();
    float[] slopes = sample.slopes();
    if (stride == 2) { // Two labels are the commonest case.
      for (int member : members) {
        int at = 2 * (column[rows[member]] & 0xff);
        histogram[at] += slopes[2 * member];
        histogram[at + 1] += slopes[2 * member + 1];
      }
      return;
    }
    for (int member : members) {
      int at = stride * (column[rows[member]] & 0xff);
      for (int k = 0; k < stride; k++) {
        histogram[at + k] += slopes[stride * member + k];
      }
    }
  }

  /** Tries every cut of the histogram, and clears it. A cut lies midway between occupied bins. */
  private Split better(Split best, int column) {
    Arrays.fill(left, 0);
    double most = best.gain();
    int cut = -1;
    int below = -1;
    for (int bin = 0, count = bins.binCount(column); bin < count; bin++) {
      int at = bin * stride;
      if (histogram[at + outputs] == 0) {
        continue;
      }
      float weight = left[outputs];
      float rest = total[outputs] - weight;
      if (weight >= leastWeight && rest >= leastWeight) {
        float lefts = 0;
        float rights = 0;
        for (int k = 0; k < outputs; k++) {
          lefts += left[k] * left[k];
          rights += (total[k] - left[k]) * (total[k] - left[k]);
        }
        double gain = lefts / (weight + PENALTY) + rights / (rest + PENALTY);
        if (gain > most) {
          most = gain;
          cut = (below + bin - 1) / 2;
        }
      }
      for (int k = 0; k < stride; k++) {
        left[k] += histogram[at + k];
        histogram[at + k] = 0;
      }
      below = bin;
    }
    return cut < 0 ? best : new Split(column, cut, most);
  }

  private double worth(float[] sums) {
    double squares = 0;
    for (int k = 0; k < outputs; k++) {
      squares += sums[k] * sums[k];
    }
    return squares / (sums[outputs] + PENALTY);
  }

  private int[][] sides(int[] rows, int[] members, Split split) {
    byte[] column = bins.column(split.column());
    int[] low = new int[members.length];
    int[] high = new int[members.length];
    int lows = 0;
    for (int i = 0; i < members.length; i++) {
      low[lows] = members[i];
      high[i - lows] = members[i];
      lows += ((column[rows[members[i]]] & 0xff) - split.bin() - 1) >>> 31;
    }
    return new int[][] {Arrays.copyOf(low, lows), Arrays.copyOf(high, members.length - lows)};
  }

  private void leaf(int node, Sample sample, int[] members) {
    coordinates[node] = DecisionTree.LEAF;
    thresholds[node] = 0;
    next[node] = valueCount;
    sum(sample.curvatures(), outputs, members, left);
    for (int k = 0; k < outputs; k++) {
      values[valueCount++] = rate * total[k] / (left[k] + PENALTY);
    }
  }
}
