package io.github.recognitron.classifiers.ensemble;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Grows trees that take a Newton step on a loss. A split maximises Σ G²/(H + λ) over its sides and
 * the residuals of the {@link Slopes}, where G sums a residual and H the curvatures. It is found
 * from a histogram of each of a random share of the columns, so a tree takes time in proportion to
 * its rows.
 */
final class TreeGrower {
  private static final int DEPTH = 6;
  private static final float PENALTY = 1;
  private static final double COLUMN_SHARE = 0.3;

  /** So many columns are counted in one pass, so that no addition waits for the one before. */
  private static final int TOGETHER = 4;

  private static final Split NONE = new Split(-1, 0, 0);

  private final Bins bins;
  private final Guesses guesses;
  private final Slopes slopes;

  /** The least curvature on either side of a split. */
  private final float leastWeight;

  /** The share of a full Newton step that each tree takes. */
  private final float rate;

  private final SplittableRandom random;
  private final int[] columns;

  /**
   * The columns that each node tries: a share of them, or in a wide table some times their root.
   */
  private final int tried;

  // A histogram for each of the columns that are counted together.
  private final long[] firsts = new long[TOGETHER * Bins.MOST];
  private final long[] seconds = new long[firsts.length];

  private final int[] coordinates = new int[2 << DEPTH];
  private final float[] thresholds = new float[coordinates.length];
  private final int[] next = new int[coordinates.length];
  private final float[] values;
  private int nodes;
  private int valueCount;

  private record Split(int column, int bin, float gain) {}

  TreeGrower(Bins bins, Guesses guesses, float leastWeight, float rate, SplittableRandom random) {
    this.leastWeight = leastWeight;
    this.rate = rate;
    this.bins = bins;
    this.guesses = guesses;
    this.slopes = new Slopes(guesses.size(), guesses.outputs());
    this.random = random;
    this.columns = IntStream.range(0, bins.columnCount()).toArray();
    double most = Math.min(COLUMN_SHARE * columns.length, 3.5 * Math.sqrt(columns.length));
    this.tried = Math.min(columns.length, 1 + (int) Math.ceil(most));
    this.values = new float[guesses.outputs() << DEPTH];
  }

  /** Fits a tree to the residuals of the guesses at these rows. */
  DecisionTree grow(int[] rows) {
    nodes = 1;
    valueCount = 0;
    slopes.set(rows, guesses, random);
    grow(0, 0, rows);
    return new DecisionTree(
        Arrays.copyOf(coordinates, nodes),
        Arrays.copyOf(thresholds, nodes),
        Arrays.copyOf(next, nodes),
        Arrays.copyOf(values, valueCount));
  }

  private void grow(int node, int depth, int[] rows) {
    Split best = depth < DEPTH ? bestSplit(rows) : NONE;
    if (best.column() < 0) {
      leaf(node, rows);
      return;
    }
    int child = nodes;
    nodes += 2;
    coordinates[node] = bins.coordinate(best.column());
    thresholds[node] = bins.edge(best.column(), best.bin());
    next[node] = child;
    int[][] sides = sides(rows, best);
    grow(child, depth + 1, sides[0]);
    grow(child + 1, depth + 1, sides[1]);
  }

  private Split bestSplit(int[] rows) {
    long first = 0;
    long second = 0;
    for (int row : rows) {
      first += slopes.first[row];
      second += slopes.second[row];
    }
    if (slopes.curvature(first) < 2 * leastWeight) {
      return NONE;
    }
    Split best =
        new Split(-1, 0, slopes.squares(first, second) / (slopes.curvature(first) + PENALTY));
    int[] some = new int[TOGETHER];
    for (int from = 0; from < tried; from += TOGETHER) {
      for (int k = 0; k < TOGETHER; k++) {
        some[k] = from + k < tried ? draw(from + k) : some[0];
      }
      count(rows, some, slopes.first, firsts);
      if (slopes.hasSecond()) {
        count(rows, some, slopes.second, seconds);
      }
      for (int k = 0; k < TOGETHER; k++) {
        best = better(best, some[k], k * Bins.MOST, first, second);
      }
    }
    return best;
  }

  /** Takes one step of a shuffle, so that no column is drawn twice for a node. */
  private int draw(int drawn) {
    int other = random.nextInt(drawn, columns.length);
    int column = columns[other];
    columns[other] = columns[drawn];
    columns[drawn] = column;
    return column;
  }

  private void count(int[] rows, int[] some, long[] terms, long[] histograms) {
    byte[] a = bins.column(some[0]);
    byte[] b = bins.column(some[1]);
    byte[] c = bins.column(some[2]);
    byte[] d = bins.column(some[3]);
    for (int row : rows) {
      long term = terms[row];
      histograms[a[row] & 0xff] += term;
      histograms[Bins.MOST + (b[row] & 0xff)] += term;
      histograms[2 * Bins.MOST + (c[row] & 0xff)] += term;
      histograms[3 * Bins.MOST + (d[row] & 0xff)] += term;
    }
  }

  /** Tries every cut of one histogram, and clears it. A cut lies midway between occupied bins. */
  private Split better(Split best, int column, int start, long first, long second) {
    float most = best.gain();
    int cut = -1;
    int below = -1;
    long leftFirst = 0;
    long leftSecond = 0;
    for (int bin = 0; leftFirst != first; bin++) {
      if (firsts[start + bin] == 0) {
        continue;
      }
      float weight = slopes.curvature(leftFirst);
      float rest = slopes.curvature(first - leftFirst);
      if (weight >= leastWeight && rest >= leastWeight) {
        float gain =
            slopes.squares(leftFirst, leftSecond) / (weight + PENALTY)
                + slopes.squares(first - leftFirst, second - leftSecond) / (rest + PENALTY);
        if (gain > most) {
          most = gain;
          cut = (below + bin - 1) / 2;
        }
      }
      leftFirst += firsts[start + bin];
      leftSecond += seconds[start + bin];
      firsts[start + bin] = 0;
      seconds[start + bin] = 0;
      below = bin;
    }
    return cut < 0 ? best : new Split(column, cut, most);
  }

  private int[][] sides(int[] rows, Split split) {
    byte[] column = bins.column(split.column());
    int[] low = new int[rows.length];
    int[] high = new int[rows.length];
    int lows = 0;
    for (int i = 0; i < rows.length; i++) {
      low[lows] = rows[i];
      high[i - lows] = rows[i];
      lows += ((column[rows[i]] & 0xff) - split.bin() - 1) >>> 31;
    }
    return new int[][] {Arrays.copyOf(low, lows), Arrays.copyOf(high, rows.length - lows)};
  }

  private void leaf(int node, int[] rows) {
    coordinates[node] = DecisionTree.LEAF;
    thresholds[node] = 0;
    next[node] = valueCount;
    for (int k = 0; k < guesses.outputs(); k++) {
      float residual = 0;
      float curvature = PENALTY;
      for (int row : rows) {
        residual += guesses.residual(row, k);
        curvature += guesses.curvature(row, k);
      }
      values[valueCount++] = rate * residual / curvature;
    }
  }
}
