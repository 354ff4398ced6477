package io.github.recognitron.io;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A mask that reads from the decoded file. A pixel more than half transparent has no label. */
final class FileMask implements Mask {
  /** Widening a byte to 16 bits multiplies it by this. */
  private static final int WIDENING = 257;

  private final DecodedImage image;
  private final int channels;
  private final long[] ignoredNumbers;
  private final long[] ignoredColours;

  /**
   * Reads a mask, and refuses it if values that differ would be one label.
   *
   * @param deepValues the 16-bit value behind each colour in the set's masks so far; is added to
   */
  FileMask(Path file, Set<String> ignored, Map<Integer, Long> deepValues) throws IOException {
    for (String value : ignored) {
      Require.that(
          value.matches("\\d{1,9}|#\\p{XDigit}{6}"),
          "a value to ignore must be a number such as 255 or a colour such as #e0e0c0, not '%s'",
          value);
    }
    ignoredNumbers =
        ignored.stream()
            .filter(v -> !v.startsWith("#"))
            .mapToLong(Long::parseLong)
            .sorted()
            .toArray();
    ignoredColours =
        ignored.stream().filter(v -> v.startsWith("#")).mapToLong(Long::decode).sorted().toArray();
    image = ImageDecoder.read(file);
    channels = image.hasPalette() ? 3 : image.channels();
    if (image.isLossy()) {
      throw Faults.problem(file, "JPEG blurs a mask's colours into false labels; save it as PNG");
    }
    if (image.isFloat()) {
      throw tooDeep(file);
    }
    if (image.hasPalette() || image.fullScale(0) > 255) {
      checkValues(file, image.hasPalette() ? new HashMap<>() : deepValues);
    }
  }

  private void checkValues(Path file, Map<Integer, Long> values) throws IOException {
    long last = -1;
    for (int y = 0; y < height(); y++) {
      for (int x = 0; x < width(); x++) {
        long value = stored(x, y);
        if (value != last && colour(x, y) != UNLABELLED) {
          last = value;
          for (int band = 0; band < channels; band++) {
            double sample = image.sample(x, y, band);
            if (sample > 255 && (sample % WIDENING != 0 || sample > 65_535)) {
              throw tooDeep(file);
            }
          }
          Long other = values.putIfAbsent(colour(x, y), value);
          if (other != null && other != value) {
            throw Faults.problem(
                file,
                String.format(
                    Locale.ROOT,
                    "the values %d and %d would both be the label #%06x; give each class its own"
                        + " 8-bit colour, or name a value to ignore",
                    other,
                    value,
                    colour(x, y)));
          }
        }
      }
    }
  }

  private static IOException tooDeep(Path file) {
    return Faults.problem(file, "a mask's values must fit in 8 bits; save it as an 8-bit PNG");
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
    if ((image.hasAlpha() && 2 * image.sample(x, y, channels) < image.fullScale(channels))
        || (ignoredNumbers.length > 0 && Arrays.binarySearch(ignoredNumbers, stored(x, y)) >= 0)) {
      return UNLABELLED;
    }
    int colour =
        channels == 1
            ? level(x, y, 0) * 0x010101
            : (level(x, y, 0) << 16) | (level(x, y, 1) << 8) | level(x, y, 2);
    return Arrays.binarySearch(ignoredColours, colour) >= 0 ? UNLABELLED : colour;
  }

  /** Returns a pixel's place in the palette or its grey, or else a number that no grey has. */
  private long stored(int x, int y) {
    if (image.hasPalette()) {
      return image.index(x, y);
    }
    long first = (long) image.sample(x, y, 0);
    long second = channels == 1 ? first : (long) image.sample(x, y, 1);
    long third = channels == 1 ? first : (long) image.sample(x, y, 2);
    return first == second && first == third
        ? first
        : (1L << 48) | (first << 32) | (second << 16) | third;
  }

  /** A deep mask holds small class numbers or widened bytes. Scaling would merge the numbers. */
  private int level(int x, int y, int band) {
    double value = image.sample(x, y, band);
    double full = image.fullScale(band);
    return (int)
        (full < 255 ? Math.rint(value * 255 / full) : value > 255 ? value / WIDENING : value);
  }
}
