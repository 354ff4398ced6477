package io.github.recognitron.recall.memory;

/** The level and gain of a picture or a series, which are explained apart from its shape. */
final class Level {
  /** The largest gain, and one over the smallest. */
  private static final float MOST = 2;

  /** What is distrusted speaks for a gain of 1, with this weight. */
  private static final double OWN_GAIN = 0.5;

  private Level() {}

  static float mean(float[] values, float[] weights) {
    double sum = 0;
    double total = Double.MIN_NORMAL;
    for (int i = 0; i < values.length; i++) {
      sum += (double) weights[i] * values[i];
      total += weights[i];
    }
    return (float) (sum / total);
  }

  /** Returns the least-squares gain, within limits, so that no example is flattened or inverted. */
  static float gain(double product, double variation) {
    return variation > 0 ? (float) Math.max(1 / MOST, Math.min(MOST, product / variation)) : 1;
  }

  /** Gives the example, which is changed, the level and gain of the input under the weights. */
  static void match(float[] example, float[] input, float[] weights) {
    float level = mean(input, weights);
    float own = mean(example, weights);
    double product = 0;
    double variation = 0;
    double whole = 0;
    for (int i = 0; i < input.length; i++) {
      whole += (double) (1 - weights[i]) * (example[i] - own) * (example[i] - own);
      product += (double) weights[i] * (example[i] - own) * (input[i] - level);
      variation += (double) weights[i] * (example[i] - own) * (example[i] - own);
    }
    // Where little of the example's contrast is trusted, it keeps its own gain.
    float gain = gain(product + OWN_GAIN * whole, variation + OWN_GAIN * whole);
    for (int i = 0; i < input.length; i++) {
      example[i] = level + gain * (example[i] - own);
    }
  }
}
