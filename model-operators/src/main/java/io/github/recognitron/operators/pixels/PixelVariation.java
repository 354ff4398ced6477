package io.github.recognitron.operators.pixels;

import java.util.SplittableRandom;

/** What is varied at random in a pixel's pattern while a net learns it, the most first. */
public enum PixelVariation {
  LIGHT_AND_TURN(true, true),
  LIGHT(true, false),
  TURN(false, true),
  NONE(false, false);

  /** The logarithm of the brightness changes by up to so much, and each channel's by half of it. */
  private static final double LIGHT_RANGE = 0.35;

  private final boolean relights;
  private final boolean turns;

  PixelVariation(boolean relights, boolean turns) {
    this.relights = relights;
    this.turns = turns;
  }

  /** Returns the pattern under other light, and in one of a square's eight turns and mirrorings. */
  public float[] vary(float[] pattern, SplittableRandom random) {
    int channels = PictureTile.channels(pattern.length);
    int symmetry = turns ? random.nextInt(8) : 0;
    int width = (pattern.length - 1) / PictureTile.POINTS;
    float[] varied = pattern.clone();
    for (int point = 0; point < PictureTile.POINTS; point++) {
      int row = (symmetry & 1) == 0 ? point / 3 : 2 - point / 3;
      int column = (symmetry & 2) == 0 ? point % 3 : 2 - point % 3;
      int source = (symmetry & 4) == 0 ? 3 * row + column : 3 * column + row;
      System.arraycopy(pattern, source * width, varied, point * width, width);
    }
    double brightness = random.nextDouble(-LIGHT_RANGE, LIGHT_RANGE);
    for (int c = 0; relights && c < channels; c++) {
      float gain =
          (float) StrictMath.exp(brightness + random.nextDouble(-LIGHT_RANGE, LIGHT_RANGE) / 2);
      for (int i = c; i < varied.length - 1; i += channels) {
        varied[i] *= gain;
      }
    }
    return varied;
  }
}
