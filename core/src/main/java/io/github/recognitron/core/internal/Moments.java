package io.github.recognitron.core.internal;

import io.github.recognitron.core.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.SecondMoment;

/** Commons Math's running mean and deviation, for each coordinate of some rows. */
public final class Moments {
  private final SecondMoment[] coordinates;

  /** Starts with no rows of the given size. */
  public Moments(int size) {
    coordinates = new SecondMoment[size];
    Arrays.setAll(coordinates, k -> new SecondMoment());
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
    if (row.length != coordinates.length) {
      throw Require.failure("expected %d values, but got %d", coordinates.length, row.length);
    }
    for (int k = 0; k < row.length; k++) {
      coordinates[k].increment(row[k]);
    }
  }

  /** Returns the means, which are 0 without rows. */
  public double[] means() {
    return Arrays.stream(coordinates)
        .mapToDouble(c -> c.getN() == 0 ? 0 : new Mean(c).getResult())
        .toArray();
  }

  /** Returns the root mean square of the rows' distances from their mean. */
  public double spread() {
    return Math.sqrt(variances().sum());
  }

  /** Returns the standard deviations of the rows themselves: exactly 0 for a constant. */
  public double[] deviations() {
    return variances().map(Math::sqrt).toArray();
  }

  private DoubleStream variances() {
    return Arrays.stream(coordinates)
        .mapToDouble(c -> c.getN() == 0 ? 0 : c.getResult() / (double) c.getN());
  }
}
