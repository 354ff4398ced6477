package io.github.recognitron.simd;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The dense product. A panel of the right matrix, two vectors wide, is packed so that it stays in
 * the first cache, and four rows at a time pass over it with their sums in registers. With six
 * rows, the compiler runs out of registers on AVX2 and the speed halves.
 *
 * <p>Every path adds an element's terms in the same order, each by a fused multiply-add, so the
 * number of rows never changes a result.
 */
final class VectorProduct {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final int WIDTH = 2 * LANES;
  private static final int ROWS = 4;
  private static final int DEPTH = 384;

  /** Below so many rows, packing costs more than it saves. */
  private static final int FEWEST_TO_PACK = 4;

  private VectorProduct() {}

  static void add(float[][] left, float[][] right, float[][] sum) {
    if (right.length == 0) {
      return;
    }
    if (left.length < FEWEST_TO_PACK) {
      for (int i = 0; i < left.length; i++) {
        addRow(left[i], right, sum[i]);
      }
      return;
    }
    // Rows are padded to whole tiles with a row whose sums are thrown away.
    int rows = (left.length + ROWS - 1) / ROWS * ROWS;
    int columns = Math.min(right[0].length, sum[0].length);
    float[][] weights = padded(left, rows, left[0]);
    float[][] sums = padded(sum, rows, new float[columns]);
    float[] panel = new float[Math.min(DEPTH, right.length) * WIDTH];
    float[][] edge = new float[ROWS][WIDTH];
    for (int from = 0; from < right.length; from += DEPTH) {
      int to = Math.min(right.length, from + DEPTH);
      for (int column = 0; column < columns; column += WIDTH) {
        int width = Math.min(WIDTH, columns - column);
        pack(right, from, to, column, width, panel);
        for (int row = 0; row < rows; row += ROWS) {
          if (width == WIDTH) {
            addTile(weights, row, from, to, panel, sums, row, column);
            continue;
          }
          for (int i = 0; i < ROWS; i++) {
            System.arraycopy(sums[row + i], column, edge[i], 0, width);
          }
          addTile(weights, row, from, to, panel, edge, 0, 0);
          for (int i = 0; i < ROWS; i++) {
            System.arraycopy(edge[i], 0, sums[row + i], column, width);
          }
        }
      }
    }
  }

  private static void pack(
      float[][] right, int from, int to, int column, int width, float[] panel) {
    for (int k = from, at = 0; k < to; k++, at += WIDTH) {
      if (width == WIDTH) {
        FloatVector.fromArray(FLOATS, right[k], column).intoArray(panel, at);
        FloatVector.fromArray(FLOATS, right[k], column + LANES).intoArray(panel, at + LANES);
      } else {
        System.arraycopy(right[k], column, panel, at, width);
      }
    }
  }

  private static float[][] padded(float[][] matrix, int rows, float[] filler) {
    float[][] padded = Arrays.copyOf(matrix, rows);
    Arrays.fill(padded, matrix.length, rows, filler);
    return padded;
  }

  private static void addTile(
      float[][] left, int row, int from, int to, float[] panel, float[][] sum, int top, int at) {
    float[] a0 = left[row];
    float[] a1 = left[row + 1];
    float[] a2 = left[row + 2];
    float[] a3 = left[row + 3];
    FloatVector low0 = FloatVector.fromArray(FLOATS, sum[top], at);
    FloatVector low1 = FloatVector.fromArray(FLOATS, sum[top + 1], at);
    FloatVector low2 = FloatVector.fromArray(FLOATS, sum[top + 2], at);
    FloatVector low3 = FloatVector.fromArray(FLOATS, sum[top + 3], at);
    FloatVector high0 = FloatVector.fromArray(FLOATS, sum[top], at + LANES);
    FloatVector high1 = FloatVector.fromArray(FLOATS, sum[top + 1], at + LANES);
    FloatVector high2 = FloatVector.fromArray(FLOATS, sum[top + 2], at + LANES);
    FloatVector high3 = FloatVector.fromArray(FLOATS, sum[top + 3], at + LANES);
    for (int k = from; k < to; k++) {
      FloatVector low = FloatVector.fromArray(FLOATS, panel, (k - from) * WIDTH);
      FloatVector high = FloatVector.fromArray(FLOATS, panel, (k - from) * WIDTH + LANES);
      FloatVector weight = FloatVector.broadcast(FLOATS, a0[k]);
      low0 = weight.fma(low, low0);
      high0 = weight.fma(high, high0);
      weight = FloatVector.broadcast(FLOATS, a1[k]);
      low1 = weight.fma(low, low1);
      high1 = weight.fma(high, high1);
      weight = FloatVector.broadcast(FLOATS, a2[k]);
      low2 = weight.fma(low, low2);
      high2 = weight.fma(high, high2);
      weight = FloatVector.broadcast(FLOATS, a3[k]);
      low3 = weight.fma(low, low3);
      high3 = weight.fma(high, high3);
    }
    low0.intoArray(sum[top], at);
    low1.intoArray(sum[top + 1], at);
    low2.intoArray(sum[top + 2], at);
    low3.intoArray(sum[top + 3], at);
    high0.intoArray(sum[top], at + LANES);
    high1.intoArray(sum[top + 1], at + LANES);
    high2.intoArray(sum[top + 2], at + LANES);
    high3.intoArray(sum[top + 3], at + LANES);
  }

  private static void addRow(float[] weights, float[][] right, float[] sum) {
    int columns = Math.min(right[0].length, sum.length);
    int k = 0;
    for (; k + 4 <= right.length; k += 4) {
      addFour(weights, right, k, sum, columns);
    }
    for (; k < right.length; k++) {
      float weight = weights[k];
      float[] row = right[k];
      for (int j = 0; j < columns; j++) {
        sum[j] = Math.fma(weight, row[j], sum[j]);
      }
    }
  }

  private static void addFour(float[] weights, float[][] right, int k, float[] sum, int columns) {
    float w0 = weights[k];
    float w1 = weights[k + 1];
    float w2 = weights[k + 2];
    float w3 = weights[k + 3];
    float[] r0 = right[k];
    float[] r1 = right[k + 1];
    float[] r2 = right[k + 2];
    float[] r3 = right[k + 3];
    int whole = FLOATS.loopBound(columns);
    for (int j = 0; j < whole; j += LANES) {
      FloatVector total = FloatVector.fromArray(FLOATS, sum, j);
      total = FloatVector.broadcast(FLOATS, w0).fma(FloatVector.fromArray(FLOATS, r0, j), total);
      total = FloatVector.broadcast(FLOATS, w1).fma(FloatVector.fromArray(FLOATS, r1, j), total);
      total = FloatVector.broadcast(FLOATS, w2).fma(FloatVector.fromArray(FLOATS, r2, j), total);
      total = FloatVector.broadcast(FLOATS, w3).fma(FloatVector.fromArray(FLOATS, r3, j), total);
      total.intoArray(sum, j);
    }
    for (int j = whole; j < columns; j++) {
      sum[j] =
          Math.fma(
              w3, r3[j], Math.fma(w2, r2[j], Math.fma(w1, r1[j], Math.fma(w0, r0[j], sum[j]))));
    }
  }
}
