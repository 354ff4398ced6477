package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/** A picture whose values are numbered row by row. */
final class ArrayPicture implements Picture {
  private final int width;
  private final int height;
  private final int channels;
  private final IntToDoubleFunction values;

  ArrayPicture(int width, int height, int channels, long count, IntToDoubleFunction values) {
    Require.that(channels == 1 || channels == 3, "expected 1 or 3 channels, not %d", channels);
    Require.that(
        width > 0 && height > 0 && (long) width * height * channels == count,
        "%d values do not fill %d by %d pixels of %d channels",
        count,
        width,
        height,
        channels);
    Require.that(count <= Integer.MAX_VALUE, "%d values are too many for a picture", count);
    this.width = width;
    this.height = height;
    this.channels = channels;
    this.values = values;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public void read(int x, int y, int count, float[] into, int offset) {
    Objects.checkFromIndexSize(x, count, width);
    int start = (Objects.checkIndex(y, height) * width + x) * channels;
    for (int i = 0; i < count * channels; i++) {
      into[offset + i] = (float) values.applyAsDouble(start + i);
    }
  }
}
