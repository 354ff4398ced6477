package io.github.recognitron.core.internal;

import io.github.recognitron.core.Vectors;
import java.util.Arrays;
import java.util.List;

/**
 * The running mean and deviation of each coordinate, by Welford's method, which large offsets do
 * not spoil.
 */
public final class Moments {
  private final double[] means;
  private final double[] squares;
  private long count;

  /** Starts with no rows of the given size. */
  public Moments(int size) {
    means = new double[size];
    squares = new double[size];
  }

  /** Returns the moments of at least one row. */
  public static Moments of(List<float[]> rows) {
    Moments moments = new Moments(rows.get(0).length);
    rows.forEach(moments::add);
    return moments;
  }

  /** Takes one row into account. */
  public void add(float[] row) {
    add(Vectors.widen(row));
  }

  /** Takes one row into account. */
  public void add(double[] row) {
    if (row.length != means.length) {
      throw Require.failure("expected %d values, but got %d", means.length, row.length);
    }
    double share = 1.0 / (double) ++count;
    for (int k = 0; k < row.length; k++) {
      double step = row[k] - means[k];
      means[k] += step * share;
      squares[k] += step * (row[k] - means[k]);
    }
  }

  /** Returns the means. */
  public double[] means() {
    return means.clone();
  }

  /** Returns the root mean square of the rows' distances from their mean. */
  public double spread() {
    return Math.sqrt(Arrays.stream(squares).sum() / (double) Math.max(1, count));
  }

  /** Returns the standard deviations of the rows themselves: exactly 0 for a constant. */
  public double[] deviations() {
    return Arrays.stream(squares)
        .map(sum -> Math.sqrt(sum / (double) Math.max(1, count)))
        .toArray();
  }
}
