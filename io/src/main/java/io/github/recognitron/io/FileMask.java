package io.github.recognitron.io;

import io.github.recognitron.core.Mask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** A mask that reads from the decoded file. A pixel more than half transparent has no label. */
final class FileMask implements Mask {
  private final DecodedImage image;
  private final int channels;

  FileMask(Path file) throws IOException {
    image = DecodedImage.read(file);
    channels = image.hasPalette() ? 3 : image.channels();
    if (image.isLossy()) {
      throw Faults.problem(file, "JPEG blurs a mask's colours into false labels; save it as PNG");
    }
    if (image.isFloat() || (image.fullScale(0) > 255 && !fitsEightBits())) {
      throw Faults.problem(file, "a mask's values must fit in 8 bits; save it as an 8-bit PNG");
    }
  }

  private boolean fitsEightBits() {
    for (int y = 0; y < height(); y++) {
      for (int x = 0; x < width(); x++) {
        for (int band = 0; band < channels; band++) {
          double value = image.sample(x, y, band);
          if (value > 255 && (value % 257 != 0 || value > 65_535)) {
            return false;
          }
        }
      }
    }
    return true;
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
  public int colour(int x, int y) {
    Objects.checkIndex(x, width());
    Objects.checkIndex(y, height());
    if (image.hasAlpha() && 2 * image.sample(x, y, channels) < image.fullScale(channels)) {
      return UNLABELLED;
    }
    return channels == 1
        ? level(x, y, 0) * 0x010101
        : (level(x, y, 0) << 16) | (level(x, y, 1) << 8) | level(x, y, 2);
  }

  /** A deep mask holds small class numbers or widened bytes. Scaling would merge the numbers. */
  private int level(int x, int y, int band) {
    double value = image.sample(x, y, band);
    double full = image.fullScale(band);
    return (int) (full < 255 ? Math.rint(value * 255 / full) : value > 255 ? value / 257 : value);
  }
}
