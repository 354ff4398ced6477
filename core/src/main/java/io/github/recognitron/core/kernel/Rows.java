package io.github.recognitron.core.kernel;

/** Elementwise loops, each in a method of its own so that the JIT compiler vectorises it. */
public final class Rows {
  private Rows() {}

  /** Adds a term to a sum. */
  public static void add(float[] sum, float[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += term[i];
    }
  }

  /** Adds a multiple of a term to a sum. */
  public static void addScaled(float[] sum, float factor, float[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * term[i];
    }
  }

  /** Adds the product of each pair of values to a sum. */
  public static void addProducts(float[] sum, float[] first, float[] second) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += first[i] * second[i];
    }
  }

  /** Returns the mean product of the pairs, in four sums, as each addition waits for the last. */
  public static float meanProduct(float[] first, float[] second) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int whole = first.length / 4 * 4;
    for (int i = 0; i < whole; i += 4) {
      a += first[i] * second[i];
      b += first[i + 1] * second[i + 1];
      c += first[i + 2] * second[i + 2];
      d += first[i + 3] * second[i + 3];
    }
    for (int i = whole; i < first.length; i++) {
      a += first[i] * second[i];
    }
    return (a + b + c + d) / first.length;
  }

  /** Scales a range of values to this length, unless they are all 0. */
  public static void setLength(float[] values, int from, int to, double length) {
    double squared = Float.MIN_NORMAL;
    for (int i = from; i < to; i++) {
      squared += values[i] * values[i];
    }
    float factor = (float) (length / Math.sqrt(squared));
    for (int i = from; i < to; i++) {
      values[i] *= factor;
    }
  }

  /** Returns the sum of the squares. */
  public static double squaredLength(float[] values) {
    double sum = 0;
    for (float value : values) {
      sum += (double) value * value;
    }
    return sum;
  }

  /** Writes the product of each pair of values. */
  public static void multiply(float[] first, float[] second, float[] product) {
    for (int i = 0; i < product.length; i++) {
      product[i] = first[i] * second[i];
    }
  }

  /** Multiplies each value by a factor. */
  public static void scale(float[] values, float factor) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= factor;
    }
  }

  /** Replaces each value v by {@code factor} v + {@code shift}. */
  public static void scale(float[] values, float factor, float shift) {
    for (int i = 0; i < values.length; i++) {
      values[i] = factor * values[i] + shift;
    }
  }
}
