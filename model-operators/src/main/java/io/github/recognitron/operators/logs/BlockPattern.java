package io.github.recognitron.operators.logs;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Describes a block of a log by the blocks around it: the course of each signal's level and
 * liveliness, and over the whole neighbourhood its spectrum, its lopsidedness and how it moves with
 * the other channels. The pattern ends with a constant 1.
 */
final class BlockPattern {
  /** The blocks on either side that a pattern depends on. */
  static final int REACH = 12;

  /** The neighbourhood is cut into slots at these offsets; the middle one is the block's own. */
  private static final int[] CUTS = {-12, -7, -4, -2, 0, 1, 3, 5, 8, 13};

  private static final int NEAR = 2;
  private static final int WIDE = 6;

  /** Swings below a thousandth of a signal's spread all count as stillness. */
  private static final float FLOOR = 1e-6f;

  private final Bands bands;
  private final float[] window;
  private final float[] scratch;
  private int size;

  BlockPattern(Bands bands) {
    this.bands = bands;
    window = new float[bands.size()];
    scratch = new float[bands.signals * (3 * bands.count + 2 * CUTS.length) + bands.size()];
  }

  /** Returns the pattern, given the block at each offset within reach. */
  float[] of(IntFunction<float[]> blocks) {
    size = 0;
    average(blocks, -NEAR, NEAR + 1, window.length);
    for (int s = 0; s < bands.signals; s++) {
      put(window[bands.level(s)]);
      putSpectrum(s);
    }
    float[] own = blocks.apply(0);
    for (int slot = 0; slot + 1 < CUTS.length; slot++) {
      average(blocks, CUTS[slot], CUTS[slot + 1], bands.level(bands.signals));
      for (int s = 0; s < bands.signals; s++) {
        if (CUTS[slot] != 0 && s < bands.channels) {
          put(window[bands.level(s)] - own[bands.level(s)]);
        }
        put(log(window[bands.swing(s)] + window[bands.swing(s) + 1]));
      }
    }
    average(blocks, -WIDE, WIDE + 1, window.length);
    for (int s = 0; s < bands.signals; s++) {
      float all = log(window[bands.swing(s)] + window[bands.swing(s) + 1]);
      for (int band = 0; band < bands.count; band++) {
        put(log(window[bands.power(s, band)]) - all);
        put(window[bands.tilt(s, band)] / (window[bands.power(s, band)] + FLOOR));
      }
    }
    for (int p = 0; p < bands.pairs.length; p++) {
      int a = bands.swing(bands.pairs[p][0]);
      int b = bands.swing(bands.pairs[p][1]);
      int at = bands.products(p);
      put(window[at] / root(window[a], window[b]));
      put(window[at + 1] / root(window[a + 1], window[b + 1]));
      put(window[at + 2] / (root(window[a], window[b + 1]) + root(window[a + 1], window[b])));
    }
    put(1);
    return Arrays.copyOf(scratch, size);
  }

  private void putSpectrum(int signal) {
    for (int band = 0; band < bands.count; band++) {
      put(log(window[bands.power(signal, band)]));
    }
  }

  private void average(IntFunction<float[]> blocks, int from, int to, int width) {
    Arrays.fill(window, 0);
    float share = 1f / (to - from);
    for (int offset = from; offset < to; offset++) {
      float[] block = blocks.apply(offset);
      for (int i = 0; i < width; i++) {
        window[i] += share * block[i];
      }
    }
  }

  private void put(float value) {
    scratch[size++] = value;
  }

  private static float log(float power) {
    return (float) Math.log(power + FLOOR);
  }

  private static float root(float first, float second) {
    return (float) Math.sqrt((first + FLOOR) * (second + FLOOR));
  }
}
