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

  /** Replaces each value v by {@code factor} v + {@code shift}. */
  public static void scale(float[] values, float factor, float shift) {
    for (int i = 0; i < values.length; i++) {
      values[i] = factor * values[i] + shift;
    }
  }
}
