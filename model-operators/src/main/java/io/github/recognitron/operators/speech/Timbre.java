package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;

/**
 * What the net learned to ignore, and yet tells one voice's words or other sounds apart: the
 * cepstra of the bands below 4 kHz, their slopes, a constant that steadies a flat spectrum's
 * direction, and last the levels of the higher bands. All but those last have unit length.
 */
final class Timbre {
  private static final int CEPSTRA = 16;
  private static final int SLOPES = 15;
  static final int NARROW = CEPSTRA + SLOPES + 1;
  static final int SIZE = NARROW + 4;

  /** Nats below the level at which detail ends, and at which a band is usually. */
  private static final float FLOOR = 9;

  private static final float USUAL = 4;
  private static final float CONSTANT = 4;
  private static final double LEVEL_WEIGHT = 0.3;

  /** Higher cepstra vary less and matter as much, so each is weighted by this power of its rank. */
  private static final double LIFT = 0.6;

  private static final int BANDS = NetInput.BANDS.count();
  private static final float[][] BY_LEVEL = new float[BANDS][SIZE];
  private static final float[][] BY_SLOPE = new float[BANDS][SIZE];

  static {
    int narrow = NetInput.NARROW;
    for (int band = 0; band < narrow; band++) {
      for (int k = 0; k < CEPSTRA; k++) {
        double weight = Math.sqrt(2.0 / narrow) * (k == 0 ? LEVEL_WEIGHT : Math.pow(k, LIFT));
        BY_LEVEL[band][k] = (float) (weight * Math.cos(Math.PI * k * (band + 0.5) / narrow));
      }
      System.arraycopy(BY_LEVEL[band], 0, BY_SLOPE[band], CEPSTRA, SLOPES);
    }
    for (int band = narrow; band < BANDS; band++) {
      BY_LEVEL[band][NARROW + (band - narrow) * (SIZE - NARROW) / (BANDS - narrow)] = 0.5f;
    }
  }

  private Timbre() {}

  /** Overwrites {@code timbre} with that of an input to the net. */
  static void of(float[] input, float[] timbre) {
    Arrays.fill(timbre, 0);
    int half = NetInput.STACK / 2;
    for (int band = 0; band < BANDS; band++) {
      float level = 0;
      float slope = 0;
      for (int t = 0; t < NetInput.STACK; t++) {
        float log = Math.max(NetInput.logPower(input, t, band), -FLOOR) + USUAL;
        level += t == 0 || t == NetInput.STACK - 1 ? 0 : log;
        slope += t < half ? -log : log;
      }
      Rows.addScaled(timbre, level / (NetInput.STACK - 2), BY_LEVEL[band]);
      Rows.addScaled(timbre, slope / half, BY_SLOPE[band]);
    }
    timbre[NARROW - 1] = CONSTANT;
    double squared = 0;
    for (int c = 0; c < NARROW; c++) {
      squared += timbre[c] * timbre[c];
    }
    Rows.scale(timbre, (float) (1 / Math.sqrt(squared)));
  }
}
