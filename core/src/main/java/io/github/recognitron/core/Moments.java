package io.github.recognitron.core;

import java.util.Arrays;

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

  /** Takes one row into account. */
  public void add(float[] row) {
    add(Vectors.widen(row));
  }

  /** Takes one row into account. */
  public void add(double[] row) {
    if (row.length != means.length) {
      throw Require.failure("expected %d values, but got %d", means.length, row.length);
    }
    count++;
    for (int k = 0; k < row.length; k++) {
      double step = row[k] - means[k];
      means[k] += step / (double) count;
      squares[k] += step * (row[k] - means[k]);
    }
  }

  /** Returns the means. */
  public double[] means() {
    return means.clone();
  }

  /** Returns the standard deviations of the rows themselves: exactly 0 for a constant. */
  public double[] deviations() {
    return Arrays.stream(squares)
        .map(sum -> Math.sqrt(sum / (double) Math.max(1, count)))
        .toArray();
  }
}
