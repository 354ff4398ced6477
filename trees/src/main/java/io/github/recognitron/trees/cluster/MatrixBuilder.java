package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Gathers a matrix row by row. The first two rows tell its form: a square, or a lower or upper
 * triangle with or without the diagonal.
 */
final class MatrixBuilder {
  /** The share by which the two distances of a pair may differ. */
  private static final double ROUNDING = 1e-6;

  private final List<String> names = new ArrayList<>();
  private final List<double[]> lower = new ArrayList<>();
  private final List<double[]> upper = new ArrayList<>();
  private final int items;
  private int firstWidth;

  /** How much longer a row is than the one before: 1, 0 or -1. */
  private int growth;

  MatrixBuilder(int items) {
    DistanceMatrix.checkSize(items);
    this.items = items;
  }

  int size() {
    return names.size();
  }

  /** Returns the most distances that the next row may hold. */
  int nextWidth() {
    return size() == 0 ? items : firstWidth + growth * size();
  }

  void add(String name, double[] row) {
    int i = size();
    if (i == 0 && (row.length <= 1 || row.length == items - 1 || row.length == items)) {
      firstWidth = row.length;
      growth = row.length <= 1 ? 1 : row.length - items;
    } else if (i == 1 && growth == 0 && row.length == items - 1 && row[0] == 0) {
      growth = -1;
    } else {
      Require.that(
          row.length == nextWidth(),
          "'%s' has %d distances, not %d",
          name,
          row.length,
          nextWidth());
    }
    // The row's first distance is to this item.
    int first = growth < 0 ? items - row.length : 0;
    if (first <= i && i - first < row.length) {
      checkDiagonal(name, row, i - first);
    }
    if (growth == 0) {
      checkSymmetry(name, row);
    }
    if (growth <= 0) {
      upper.add(Arrays.copyOfRange(row, i + 1 - first, row.length));
    }
    double[] before = Arrays.copyOf(row, i);
    if (growth < 0) {
      Arrays.setAll(before, j -> upper.get(j)[i - j - 1]);
    }
    names.add(name);
    lower.add(before);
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
    return new DistanceMatrix(names, lower.toArray(new double[0][]));
  }
}
