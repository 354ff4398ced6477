package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.Objects;

/**
 * The label of each pixel of a picture, as a colour. Implementations are immutable and safe to
 * share between threads.
 */
public interface Mask {
  /** Stands for the colour of a pixel that has no label. */
  int UNLABELLED = -1;

  /** Returns the pixels in a row. */
  int width();

  /** Returns the number of rows. */
  int height();

  /** Returns a pixel's colour as {@code 0xRRGGBB}, or {@link #UNLABELLED}. */
  int colour(int x, int y);

  /** Copies colours, row by row from the top. Each is {@code 0xRRGGBB} or {@link #UNLABELLED}. */
  static Mask of(int width, int height, int[] colours) {
    Require.that(
        width > 0 && height > 0 && (long) width * height == colours.length,
        "%d colours do not fill %d by %d pixels",
        colours.length,
        width,
        height);
    int[] copy = colours.clone();
    for (int i = 0; i < copy.length; i++) {
      if (copy[i] < UNLABELLED || copy[i] > 0xffffff) {
        throw Require.failure("colour %d must be 0xRRGGBB, with no alpha, not %#x", i + 1, copy[i]);
      }
    }
    return new Mask() {
      @Override
      public int width() {
        return width;
      }

      @Override
      public int height() {
        return height;
      }

      @Override
      public int colour(int x, int y) {
        return copy[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
      }
    };
  }
}
