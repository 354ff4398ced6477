package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** The dense product as sums of scaled rows, four at a time. */
final class PlainProduct {
  /** So many rows of the right matrix stay in the cache while every left row passes over them. */
  private static final int BLOCK = 16;

  /** A loop shorter than this is hardly vectorised. */
  private static final int NARROW = 40;

  private static final int LONG = 256;

  private PlainProduct() {}

  static void add(float[][] left, float[][] right, float[][] sum) {
    int columns =
        left.length == 0 || right.length == 0 ? 0 : Math.min(right[0].length, sum[0].length);
    if (columns < NARROW && left.length >= 2 * columns) {
      addTransposed(left, right, sum, columns);
    } else {
      add(left, left.length, right, sum);
    }
  }

  /** Runs the loops down the columns of a narrow result. Each element is summed as it would be. */
  private static void addTransposed(float[][] left, float[][] right, float[][] sum, int columns) {
    float[][] weights = new float[columns][BLOCK];
    for (int top = 0; top < left.length && columns > 0; top += LONG) {
      float[][] band = Arrays.copyOfRange(left, top, Math.min(left.length, top + LONG));
      float[][] ownSums = Arrays.copyOfRange(sum, top, top + band.length);
      float[][] sums = new float[columns][band.length];
      Matrices.transpose(ownSums, sums);
      float[][] block = new float[BLOCK][band.length];
      for (int from = 0; from < right.length; from += BLOCK) {
        int depth = Math.min(BLOCK, right.length - from);
        Matrices.transpose(Arrays.copyOfRange(right, from, from + depth), weights);
        for (int i = 0; i < band.length; i++) {
          for (int k = 0; k < depth; k++) {
            block[k][i] = band[i][from + k];
          }
        }
        add(weights, columns, Arrays.copyOf(block, depth), sums);
      }
      Matrices.transpose(sums, ownSums);
    }
  }

  /** Adds the product of the first so many rows. */
  static void add(float[][] left, int rows, float[][] right, float[][] sum) {
    for (int from = 0; from < right.length; from += BLOCK) {
      int to = Math.min(right.length, from + BLOCK);
      for (int i = 0; i < rows; i++) {
        float[] weights = left[i];
        int k = from;
        for (; k + 4 <= to; k += 4) {
          addFour(weights, right, k, sum[i]);
        }
        for (; k < to; k++) {
          addOne(weights[k], right[k], sum[i]);
        }
      }
    }
  }

  private static void addFour(float[] weights, float[][] rows, int k, float[] sum) {
    float w0 = weights[k];
    float w1 = weights[k + 1];
    float w2 = weights[k + 2];
    float w3 = weights[k + 3];
    float[] r0 = rows[k];
    float[] r1 = rows[k + 1];
    float[] r2 = rows[k + 2];
    float[] r3 = rows[k + 3];
    for (int j = 0, columns = Math.min(sum.length, r0.length); j < columns; j++) {
      sum[j] += (w0 * r0[j] + w1 * r1[j]) + (w2 * r2[j] + w3 * r3[j]);
    }
  }

  private static void addOne(float weight, float[] row, float[] sum) {
    for (int j = 0, columns = Math.min(sum.length, row.length); j < columns; j++) {
      sum[j] += weight * row[j];
    }
  }
}
