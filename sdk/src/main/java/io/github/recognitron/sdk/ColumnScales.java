package io.github.recognitron.sdk;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * Standardises each column of a table. If a column has values far outside its usual range, those
 * grow only as their logarithm, so that one wild reading cannot flatten all the others.
 */
final class ColumnScales {
  /** Farther from the mean than so many deviations is as far as can be, and cannot overflow. */
  private static final double FARTHEST = 1e6;

  private static final int MOST_SORTED = 5000;

  /** Fewer rows than this cannot tell a wild value from a usual one. */
  private static final int FEWEST_ROWS = 20;

  private final double[] lows;
  private final double[] highs;
  private final double[] means;
  private final double[] factors;

  private ColumnScales(double[] lows, double[] highs, double[] means, double[] factors) {
    Require.that(
        lows.length == means.length
            && highs.length == means.length
            && factors.length == means.length,
        "the columns' statistics do not pair up");
    this.lows = lows;
    this.highs = highs;
    this.means = means;
    this.factors = factors;
  }

  static ColumnScales fit(List<double[]> rows) {
    int width = rows.get(0).length;
    double[] lows = new double[width];
    double[] highs = new double[width];
    List<double[]> sample = List.copyOf(Lists.spread(rows, MOST_SORTED));
    for (int k = 0; k < width; k++) {
      int column = k;
      double[] sorted = sample.stream().mapToDouble(row -> row[column]).sorted().toArray();
      int trimmed = Math.min(sorted.length / 2, 1 + sorted.length / 100);
      double low = sorted[trimmed];
      double high = sorted[sorted.length - 1 - trimmed];
      double reach =
          sorted.length >= FEWEST_ROWS && high > low ? high - low : Double.POSITIVE_INFINITY;
      // Where training saw nothing wild, a wild value later keeps its size, and so is unknown.
      boolean wild =
          rows.stream().anyMatch(row -> row[column] < low - reach || row[column] > high + reach);
      lows[k] = wild ? low - reach : Double.NEGATIVE_INFINITY;
      highs[k] = wild ? high + reach : Double.POSITIVE_INFINITY;
    }
    Moments moments = new Moments(width);
    double[] fenced = new double[width];
    for (double[] row : rows) {
      Arrays.setAll(fenced, k -> Math.max(lows[k], Math.min(highs[k], row[k])));
      moments.add(fenced);
    }
    return new ColumnScales(
        lows, highs, moments.means(), factors(moments.means(), moments.deviations()));
  }

  /** A constant column is ignored, unless all are: then a tenth of each value is its scale. */
  private static double[] factors(double[] means, double[] deviations) {
    Require.that(
        Arrays.stream(deviations).allMatch(Double::isFinite), "the values are too large to square");
    if (Arrays.stream(deviations).allMatch(deviation -> deviation == 0)) {
      return Arrays.stream(means)
          .map(mean -> Math.abs(mean) < 100 * Double.MIN_NORMAL ? 1 : 10 / Math.abs(mean))
          .toArray();
    }
    return Arrays.stream(deviations).map(deviation -> deviation > 0 ? 1 / deviation : 0).toArray();
  }

  int width() {
    return means.length;
  }

  float[] apply(double[] row) {
    float[] values = new float[row.length];
    for (int k = 0; k < row.length; k++) {
      if (factors[k] != 0) {
        double fenced = Math.max(lows[k], Math.min(highs[k], row[k]));
        double excess = (row[k] - fenced) * factors[k];
        double value = (fenced - means[k]) * factors[k];
        value += excess == 0 ? 0 : Math.copySign(Math.log1p(Math.abs(excess)), excess);
        values[k] = (float) Math.max(-FARTHEST, Math.min(FARTHEST, value));
      }
    }
    return values;
  }

  void save(PartWriter out) {
    out.write(lows).write(highs).write(means).write(factors);
  }

  static ColumnScales read(PartReader in) {
    return new ColumnScales(
        in.read(double[].class),
        in.read(double[].class),
        in.read(double[].class),
        in.read(double[].class));
  }
}
