package io.github.recognitron.operators.speech;

/** Small loops over equally long arrays, each in a form that the compiler vectorises. */
final class Loops {
  private Loops() {}

  static void add(float[] values, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += values[i];
    }
  }

  static void addScaled(float scale, float[] values, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * values[i];
    }
  }

  static void addProducts(float[] first, float[] second, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += first[i] * second[i];
    }
  }

  static void multiply(float[] first, float[] second, float[] product) {
    for (int i = 0; i < product.length; i++) {
      product[i] = first[i] * second[i];
    }
  }

  static void scale(float scale, float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= scale;
    }
  }

  /** Scales a range of values to this length, unless they are all 0. */
  static void setLength(float[] values, int from, int to, double length) {
    double squared = Float.MIN_NORMAL;
    for (int i = from; i < to; i++) {
      squared += values[i] * values[i];
    }
    float scale = (float) (length / Math.sqrt(squared));
    for (int i = from; i < to; i++) {
      values[i] *= scale;
    }
  }

  /** Returns the mean product of arrays whose length is a multiple of four. */
  static float meanProduct(float[] first, float[] second) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0; i < first.length; i += 4) {
      a += first[i] * second[i];
      b += first[i + 1] * second[i + 1];
      c += first[i + 2] * second[i + 2];
      d += first[i + 3] * second[i + 3];
    }
    return (a + b + c + d) / first.length;
  }
}
