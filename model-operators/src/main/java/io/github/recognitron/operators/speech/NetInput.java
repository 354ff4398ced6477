package io.github.recognitron.operators.speech;

import io.github.recognitron.operators.audio.MelBands;
import java.util.Arrays;

/**
 * Turns band powers, 100 frames a second, into the net's inputs, one for every third frame: the
 * last six frames' logarithms, over the loudest level of the last half second. So loudness makes no
 * difference, and nothing is remembered for long, not even a mute.
 */
final class NetInput {
  static final MelBands BANDS = new MelBands(32, 80, 7600, 0.025);

  /** The bands that audio at 8 kHz holds. Only they set the level, so the rate does not. */
  static final int NARROW = BANDS.heldAt(8000).count();

  static final int STRIDE = 3;
  static final int STACK = 6;
  static final int SIZE = STACK * BANDS.count() + 1;

  private static final int LEVEL_FRAMES = 48;

  /** Detail so far below the level, 52 dB, belongs to the room and the microphone. */
  private static final float DEPTH = 12;

  private static final float SILENT = -80;

  private final float[][] logs = new float[STACK][BANDS.count()];
  private final float[] levels = new float[LEVEL_FRAMES];
  private int frame;

  NetInput() {
    reset();
  }

  /** Returns the nats by which a band was above the level, in one of an input's frames. */
  static float logPower(float[] input, int frame, int band) {
    return (input[frame * BANDS.count() + band] - 1) * (DEPTH / 3);
  }

  /** Starts again, as after a long silence. */
  void reset() {
    Arrays.stream(logs).forEach(row -> Arrays.fill(row, SILENT));
    Arrays.fill(levels, 0);
    frame = 0;
  }

  /**
   * Takes a frame's powers, of which those of the highest bands may be missing, and returns whether
   * that completed an input, which is then in {@code input}.
   */
  boolean accept(float[] powers, float[] input) {
    float[] log = logs[frame % STACK];
    float level = 0;
    for (int band = 0; band < log.length; band++) {
      float power = band < powers.length ? powers[band] : 0;
      log[band] = power > 0 ? (float) Math.log(power) : SILENT;
      level += band < NARROW ? power : 0;
    }
    levels[frame] = level / NARROW;
    frame = (frame + 1) % LEVEL_FRAMES;
    if (frame % STRIDE != 0) {
      return false;
    }
    float loudest = 0;
    for (float recent : levels) {
      loudest = recent > loudest ? recent : loudest;
    }
    float reference = Math.max((float) Math.log(loudest), SILENT + DEPTH);
    for (int age = 0; age < STACK; age++) {
      System.arraycopy(logs[(frame + age) % STACK], 0, input, age * log.length, log.length);
    }
    for (int i = 0; i < SIZE; i++) {
      input[i] = Math.min(Math.max(input[i] - reference, -DEPTH), DEPTH / 2) * (3 / DEPTH) + 1;
    }
    input[SIZE - 1] = 1;
    return true;
  }
}
