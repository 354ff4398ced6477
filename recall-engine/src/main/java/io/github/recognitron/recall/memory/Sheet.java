package io.github.recognitron.recall.memory;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Grid;
import java.util.Arrays;
import java.util.BitSet;

/** A pattern's values, and the grid that they lie on. */
record Sheet(Grid grid, @SuppressWarnings("ArrayRecordComponent") float[] values) {
  // The weight of 0 beside those of the carried values: in a picture, and over a series' length.
  private static final float FADING = 0.3f;
  private static final float FADING_ALONG = 4;

  static <P> Sheet of(DivisibleSpace<P> space, P pattern) {
    return new Sheet(space.grid(pattern), space.values(pattern));
  }

  /**
   * Returns the value of {@code to} that lies where a value of {@code from} does, were they one
   * size.
   */
  static int counterpart(Grid from, int value, Grid to) {
    if (from.width() == to.width() && from.height() == to.height()) {
      return value;
    }
    int place = value / from.channels();
    long x = (2L * (place % from.width()) + 1) * to.width() / (2L * from.width());
    long y = (2L * (place / from.width()) + 1) * to.height() / (2L * from.height());
    return (int) (y * to.width() + x) * from.channels() + value % from.channels();
  }

  float get(int value) {
    return values[value];
  }

  int size() {
    return values.length;
  }

  /** Returns whether values lie beside others of their kind, as a table's cells do not. */
  boolean hasNeighbours() {
    return grid.places() > 1;
  }

  boolean isPicture() {
    return grid.height() > 1;
  }

  float[] stretchedTo(Grid other) {
    if (other.equals(grid)) {
      return values;
    }
    float[] stretched = new float[other.size()];
    for (int i = 0; i < stretched.length; i++) {
      stretched[i] = values[counterpart(other, i, grid)];
    }
    return stretched;
  }

  /** Returns, for each value, the side of the largest flat square or run that ends at it. */
  int[] flatSides() {
    int across = grid.channels();
    int down = isPicture() ? grid.width() * across : across;
    int both = isPicture() ? down + across : across;
    int[] sides = new int[size()];
    Arrays.fill(sides, 1);
    for (int y = isPicture() ? 1 : 0; y < grid.height(); y++) {
      for (int i = (y * grid.width() + 1) * across; i < (y + 1) * grid.width() * across; i++) {
        float value = get(i);
        if (value == get(i - across) && value == get(i - down) && value == get(i - both)) {
          sides[i] += Math.min(sides[i - both], Math.min(sides[i - across], sides[i - down]));
        }
      }
    }
    return sides;
  }

  /** Returns this sheet with its missing values drawn from those around, so no stand-in counts. */
  Sheet bridged(BitSet missing) {
    if (missing.isEmpty() || !hasNeighbours()) {
      return this;
    }
    float[] known = onesBut(missing);
    float[] sums = carried(values, known);
    float[] shares = carried(known, known);
    float[] bridged = values.clone();
    missing.stream().forEach(i -> bridged[i] = shares[i] > 0 ? sums[i] / shares[i] : 0);
    return new Sheet(grid, bridged);
  }

  /** Returns 0 for each of these values, and 1 for the others. */
  float[] onesBut(BitSet barred) {
    float[] ones = new float[size()];
    Arrays.fill(ones, 1);
    barred.stream().forEach(i -> ones[i] = 0);
    return ones;
  }

  /** Takes the values of one channel along a row or down a column. */
  @FunctionalInterface
  interface Line {
    void visit(int first, int step, int count);
  }

  /** Visits every row and then every column of every channel, unless they are one place long. */
  void forEachLine(Line line) {
    int stride = grid.width() * grid.channels();
    for (int y = 0; grid.width() > 1 && y < grid.height(); y++) {
      for (int c = 0; c < grid.channels(); c++) {
        line.visit(y * stride + c, grid.channels(), grid.width());
      }
    }
    for (int first = 0; grid.height() > 1 && first < stride; first++) {
      line.visit(first, stride, grid.height());
    }
  }

  /** Returns, for each value, the mean of the field within so many places of it. */
  float[] around(float[] field, int reach) {
    float[] means = field.clone();
    double[] running = new double[Math.max(grid.width(), grid.height()) + 1];
    forEachLine(
        (first, step, count) -> {
          for (int k = 0; k < count; k++) {
            running[k + 1] = running[k] + means[first + k * step];
          }
          for (int k = 0; k < count; k++) {
            int from = Math.max(0, k - reach);
            int to = Math.min(count, k + reach + 1);
            means[first + k * step] = (float) ((running[to] - running[from]) / (to - from));
          }
        });
    return means;
  }

  /**
   * Returns what the nearest trusted values in each direction say the field is at each value,
   * without that value itself. Along a series it is close to the straight line between them.
   */
  float[] carried(float[] field, float[] trust) {
    float[] sums = new float[field.length];
    float[] weights = new float[field.length];
    forEachLine(
        (first, step, count) -> {
          carry(field, trust, first, step, count, sums, weights);
          carry(field, trust, first + (count - 1) * step, -step, count, sums, weights);
        });
    float fading = isPicture() ? FADING : FADING_ALONG / grid.width();
    for (int i = 0; i < sums.length; i++) {
      sums[i] /= weights[i] + fading;
    }
    return sums;
  }

  private void carry(
      float[] field, float[] trust, int first, int step, int count, float[] sums, float[] weights) {
    for (int k = 0, last = -1; k < count; k++) {
      int i = first + k * step;
      if (last >= 0) {
        float weight = 1f / (k - last) / (isPicture() ? k - last : 1);
        sums[i] += weight * field[first + last * step];
        weights[i] += weight;
      }
      last = trust[i] == 1 ? k : last;
    }
  }
}
