package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gathers a matrix row by row. The first row tells its form: a square, or a lower triangle with or
 * without the diagonal.
 */
final class MatrixBuilder {
  /** The share by which the two distances of a pair may differ. */
  private static final double ROUNDING = 1e-6;

  private final List<String> names = new ArrayList<>();
  private final List<double[]> lower = new ArrayList<>();
  private final List<double[]> upper = new ArrayList<>();
  private int firstWidth;

  int size() {
    return names.size();
  }

  /** Returns how many distances the next row must hold, once there is a first row. */
  int nextWidth() {
    return isSquare() ? firstWidth : firstWidth + size();
  }

  private boolean isSquare() {
    return firstWidth > 1;
  }

  void add(String name, double[] row) {
    int i = size();
    DistanceMatrix.checkSize(Math.max(i + 1, row.length));
    if (i == 0) {
      firstWidth = row.length;
    }
    Require.that(
        row.length == nextWidth(), "'%s' has %d distances, not %d", name, row.length, nextWidth());
    Require.that(
        !isSquare() || i < firstWidth,
        "'%s' is row %d, but there are %d columns",
        name,
        i + 1,
        firstWidth);
    if (row.length > i) {
      checkDiagonal(name, row, i);
    }
    if (isSquare()) {
      checkSymmetry(name, row);
      upper.add(Arrays.copyOfRange(row, i + 1, row.length));
    }
    names.add(name);
    lower.add(Arrays.copyOf(row, i));
  }

  /** A compressor leaves an item a little way from itself, so the diagonal need only be least. */
  private static void checkDiagonal(String name, double[] row, int i) {
    if (row[i] != 0 && !(row[i] <= Arrays.stream(row).min().orElseThrow() + ROUNDING)) {
      throw Require.failure(
          "'%s' is %s from itself, and nearer to another item: these must be distances, not similarities",
          name, row[i]);
    }
  }

  private void checkSymmetry(String name, double[] row) {
    for (int j = 0; j < size(); j++) {
      double mirrored = upper.get(j)[size() - j - 1];
      if (Double.compare(row[j], mirrored) != 0
          && !(Math.abs(row[j] - mirrored) <= ROUNDING * Math.abs(row[j]))) {
        throw Require.failure(
            "the matrix is not symmetric: '%s' is %s from '%s', but %s the other way",
            name, row[j], names.get(j), mirrored);
      }
    }
  }

  DistanceMatrix build() {
    Require.that(
        !isSquare() || size() == firstWidth,
        "there are %d columns of distances, but %d rows",
        firstWidth,
        size());
    return new DistanceMatrix(names, lower.toArray(new double[0][]));
  }
}
