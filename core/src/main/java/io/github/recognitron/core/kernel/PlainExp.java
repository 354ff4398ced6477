package io.github.recognitron.core.kernel;

/**
 * The exponential in loops that the JIT compiler vectorises, which rules out building 2^n from its
 * bits. Instead, e^x is e^(x / 256) squared eight times. Its relative error is a few parts in a
 * million near 0, and grows to about 10^-4 at the ends.
 */
final class PlainExp {
  private static final float LEAST = -87;

  /** What {@link #LEAST} would give. Taking it off makes everything below exactly 0. */
  private static final float LEAST_RESULT = squared(doubled(series(LEAST)));

  private PlainExp() {}

  static void apply(float[] values) {
    clamp(values);
    series(values);
    doubled(values);
    squared(values);
  }

  private static void clamp(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.max(LEAST, values[i]);
    }
  }

  private static void series(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = series(values[i]);
    }
  }

  /** Returns e^(x / 256) − 1, which keeps the digits that adding 1 would lose. */
  private static float series(float x) {
    float r = x * (1f / 256);
    float square = r * r;
    float high = 1f / 24 + r * (1f / 120) + square * (1f / 720);
    return r + square * (0.5f + r * (1f / 6) + square * high);
  }

  private static void doubled(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = doubled(values[i]);
    }
  }

  /** Takes e^r − 1 to e^(8r). */
  private static float doubled(float y) {
    float twice = y * (y + 2);
    float fourTimes = twice * (twice + 2);
    return fourTimes * (fourTimes + 2) + 1;
  }

  private static void squared(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = squared(values[i]) - LEAST_RESULT;
    }
  }

  /** Returns the 32nd power. */
  private static float squared(float y) {
    float second = y * y;
    float fourth = second * second;
    float eighth = fourth * fourth;
    float sixteenth = eighth * eighth;
    return sixteenth * sixteenth;
  }
}
