package io.github.recognitron.core.kernel;

/** The dense product as sums of scaled rows, four at a time. */
final class PlainProduct {
  /** So many rows of the right matrix stay in the cache while every left row passes over them. */
  private static final int BLOCK = 16;

  private PlainProduct() {}

  static void add(float[][] left, float[][] right, float[][] sum) {
    for (int from = 0; from < right.length; from += BLOCK) {
      int to = Math.min(right.length, from + BLOCK);
      for (int i = 0; i < left.length; i++) {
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
