package io.github.recognitron.io;

import io.github.recognitron.core.Picture;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;

/** A picture that reads from the decoded file. Alpha is ignored. */
final class FilePicture implements Picture {
  private final DecodedImage image;
  private final double[] scales;

  FilePicture(DecodedImage image, String name) throws IOException {
    this.image = image;
    scales = new double[image.channels()];
    Arrays.setAll(scales, band -> 1 / image.fullScale(band));
    if (image.isFloat()) {
      checkRange(name);
    }
  }

  private void checkRange(String name) throws IOException {
    for (int y = 0; y < height(); y++) {
      for (int i = 0; i < width() * channels(); i++) {
        double value = image.sample(i / channels(), y, i % channels());
        if (!(value >= 0 && value <= 1)) {
          throw Faults.problem(
              name,
              "floating-point samples must be from 0 to 1, but row " + (y + 1) + " has " + value);
        }
      }
    }
  }

  @Override
  public int width() {
    return image.width();
  }

  @Override
  public int height() {
    return image.height();
  }

  @Override
  public int channels() {
    return scales.length;
  }

  @Override
  public void read(int x, int y, int count, float[] into, int offset) {
    Objects.checkFromIndexSize(x, count, width());
    Objects.checkIndex(y, height());
    int at = offset;
    for (int column = x; column < x + count; column++) {
      for (int band = 0; band < scales.length; band++) {
        into[at++] = (float) (image.sample(column, y, band) * scales[band]);
      }
    }
  }
}
