package io.github.recognitron.io;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * One column of a table that is held by rows. Going down it misses the cache at every step, so a
 * test of its values should stop as soon as it can.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ColumnView(double[][] rows, int position) {
  int size() {
    return rows.length;
  }

  double get(int row) {
    return rows[row][position];
  }

  void set(int row, double value) {
    rows[row][position] = value;
  }

  /** Returns the values that are not NaN. */
  DoubleStream present() {
    return Arrays.stream(rows)
        .mapToDouble(row -> row[position])
        .filter(value -> !Double.isNaN(value));
  }
}
