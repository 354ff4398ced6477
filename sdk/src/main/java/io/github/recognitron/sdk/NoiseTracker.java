package io.github.recognitron.sdk;

import java.util.Arrays;

/**
 * Follows the steady noise in each band, as the least of its smoothed power in the last seconds.
 */
final class NoiseTracker {
  private static final int BLOCK_FRAMES = 50;
  private static final int BLOCKS = 8;
  private static final float SMOOTHING = 0.25f;

  /** The least of a noisy power lies about this far below its mean. */
  private static final float BIAS = 2.2f;

  /** Keeps the smoothed power of digital silence from decaying into slow denormal numbers. */
  private static final float LEAST = 1e-20f;

  /** The smoothed power forgets a bang at once, instead of sinking from it for seconds. */
  private static final float STEEPEST_FALL = 1e4f;

  private final float[] smoothed;
  private final float[][] minima;
  private final float[] noise;
  private long frames;

  NoiseTracker(int bands) {
    smoothed = new float[bands];
    minima = new float[BLOCKS][bands];
    noise = new float[bands];
    reset();
  }

  void add(float[] powers) {
    float[] current = minima[(int) (frames / BLOCK_FRAMES % BLOCKS)];
    if (frames % BLOCK_FRAMES == 0) {
      Arrays.fill(current, Float.MAX_VALUE);
    }
    float share = Math.max(SMOOTHING, 1f / (float) ++frames);
    for (int band = 0; band < noise.length; band++) {
      smoothed[band] += share * (powers[band] + LEAST - smoothed[band]);
      smoothed[band] = Math.min(smoothed[band], STEEPEST_FALL * (powers[band] + LEAST));
      current[band] = Math.min(current[band], smoothed[band]);
      float least = current[band];
      for (float[] block : minima) {
        least = block[band] < least ? block[band] : least;
      }
      noise[band] = BIAS * least;
    }
  }

  /** Returns the noise in each band, in an array that the next frame overwrites. */
  float[] noise() {
    return noise;
  }

  void reset() {
    frames = 0;
    Arrays.fill(smoothed, 0);
    Arrays.stream(minima).forEach(block -> Arrays.fill(block, Float.MAX_VALUE));
  }
}
