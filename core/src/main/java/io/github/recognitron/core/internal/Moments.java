package io.github.recognitron.core.internal;

import io.github.recognitron.core.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The running mean and deviation, for each coordinate of some rows. */
public final class Moments {
  private final double[] means;
  private final double[] squares;
  private long count;

  /** Starts with no rows of this size. */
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

  /** Adds a row. */
  public void add(float[] row) {
    add(Vectors.widen(row));
  }

  /** Adds a row by Welford's update, on whole arrays so that it is vectorised. */
  public void add(double[] row) {
    if (row.length != means.length) {
      throw Require.failure("expected %d values, but got %d", means.length, row.length);
    }
    double share = 1.0 / (double) ++count;
    for (int k = 0; k < row.length; k++) {
      double step = row[k] - means[k];
      squares[k] += (1 - share) * step * step;
      means[k] += share * step;
    }
  }

  /** Returns each coordinate's mean, or 0 with no rows. */
  public double[] means() {
    return means.clone();
  }

  /** Returns the root of the total variance. */
  public double spread() {
    return Math.sqrt(variances().sum());
  }

  /** Returns each coordinate's standard deviation. */
  public double[] deviations() {
    return variances().map(Math::sqrt).toArray();
  }

  private DoubleStream variances() {
    return Arrays.stream(squares).map(sum -> sum / (double) Math.max(1, count));
  }
}
