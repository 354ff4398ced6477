package io.github.recognitron.core.kernel;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/** Shapes of matrices held as arrays of rows. */
public final class Matrices {
  private static final int TILE = 16;

  private Matrices() {}

  /** Returns {@code left × right}. */
  public static float[][] product(float[][] left, float[][] right) {
    float[][] product = new float[left.length][right[0].length];
    Kernels.chosen().addProduct(left, right, product);
    return product;
  }

  /**
   * Adds to {@code sum} the part of {@code left × right} that a symmetric result needs: for each
   * band of rows, the columns up to the end of that band. The bands run in parallel.
   */
  public static void addLowerProduct(
      float[][] left, float[][] right, float[][] sum, int band, Job job) {
    int bands = (left.length + band - 1) / band;
    job.forEach(
        bands,
        index -> {
          int from = (bands - 1 - index) * band;
          int to = Math.min(left.length, from + band);
          float[][] part = new float[to - from][to];
          Kernels.chosen().addProduct(Arrays.copyOfRange(left, from, to), right, part);
          for (int i = from; i < to; i++) {
            for (int j = 0; j < to; j++) {
              sum[i][j] += part[i - from][j];
            }
          }
        });
  }

  /** Returns the transpose of a matrix with at least one row. */
  public static float[][] transpose(float[][] matrix) {
    float[][] transposed = new float[matrix[0].length][matrix.length];
    transpose(matrix, transposed);
    return transposed;
  }

  /** Overwrites {@code target} with the transpose of {@code matrix}. */
  public static void transpose(float[][] matrix, float[][] target) {
    for (int from = 0; from < matrix.length; from += TILE) {
      int to = Math.min(matrix.length, from + TILE);
      for (int j = 0; j < target.length; j++) {
        float[] row = target[j];
        for (int i = from; i < to; i++) {
          row[i] = matrix[i][j];
        }
      }
    }
  }

  /** Sets every element to 0. */
  public static void clear(float[][] matrix) {
    for (float[] row : matrix) {
      Arrays.fill(row, 0);
    }
  }

  /** Refuses a matrix that is not {@code rows} by {@code columns}, or is not finite. */
  public static void check(float[][] matrix, int rows, int columns, String name) {
    Require.that(matrix.length == rows, "%s has %d rows, not %d", name, matrix.length, rows);
    for (float[] row : matrix) {
      Require.that(row.length == columns, "%s has %d columns, not %d", name, row.length, columns);
      Require.finite(row, name);
    }
  }
}
