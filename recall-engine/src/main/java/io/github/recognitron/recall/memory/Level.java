package io.github.recognitron.recall.memory;

import io.github.recognitron.core.kernel.Rows;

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

  /**
   * Gives each example, which is changed, the level and gain of the input under any weights above
   * 0.
   */
  static void match(float[][] examples, float[] input, float[] weights) {
    float level = mean(input, weights);
    float[] pulls = input.clone();
    Rows.scale(pulls, 1, -level);
    Rows.multiply(pulls, weights, pulls);
    double trusted = 0;
    for (float weight : weights) {
      trusted += weight;
    }
    for (int k = 0; k < examples.length && trusted > 0; k++) {
      match(examples[k], level, pulls, weights, trusted);
    }
  }

  /** Takes all its sums in one pass, in which they overlap. */
  private static void match(
      float[] example, float level, float[] pulls, float[] weights, double trusted) {
    double sum = 0;
    double squares = 0;
    double trustedSum = 0;
    double trustedSquares = 0;
    double product = 0;
    for (int i = 0; i < example.length; i++) {
      double value = example[i] - example[0];
      double weighted = weights[i] * value;
      sum += value;
      squares += value * value;
      trustedSum += weighted;
      trustedSquares += weighted * value;
      product += pulls[i] * value;
    }
    double own = trustedSum / trusted;
    double variation = trustedSquares - own * trustedSum;
    double distrusted = squares - own * (2 * sum - own * example.length) - variation;
    // Where little of the example's contrast is trusted, it keeps its own gain.
    float gain = gain(product + OWN_GAIN * distrusted, variation + OWN_GAIN * distrusted);
    Rows.scale(example, gain, (float) (level - gain * (example[0] + own)));
  }
}
