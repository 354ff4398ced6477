package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;

/**
 * A grey or colour image, read a run of pixels at a time so that a large one need never be held as
 * floats. Implementations are immutable and safe to share between threads.
 */
public interface Picture {
  /** Returns the pixels in a row. */
  int width();

  /** Returns the number of rows. */
  int height();

  /** Returns 1 for grey, or 3 for red, green and blue. */
  int channels();

  /**
   * Writes {@code count} pixels of row {@code y}, from column {@code x} on, into the array from
   * {@code offset} on. Values run from 0 to 1, and a pixel's channels lie side by side.
   */
  void read(int x, int y, int count, float[] into, int offset);

  /** Copies values from 0 to 1, row by row from the top, a pixel's channels side by side. */
  static Picture of(int width, int height, int channels, float[] values) {
    float[] copy = values.clone();
    for (int i = 0; i < copy.length; i++) {
      if (!(copy[i] >= 0 && copy[i] <= 1)) {
        throw Require.failure("value %d must be from 0 to 1, not %s", i + 1, copy[i]);
      }
    }
    return new ArrayPicture(width, height, channels, copy.length, i -> copy[i]);
  }

  /** Copies colours packed as {@code 0xRRGGBB}, row by row from the top. Alpha is ignored. */
  static Picture ofRgb(int width, int height, int[] colours) {
    int[] copy = colours.clone();
    return new ArrayPicture(
        width, height, 3, 3L * copy.length, i -> ((copy[i / 3] >> (16 - i % 3 * 8)) & 0xff) / 255f);
  }
}
