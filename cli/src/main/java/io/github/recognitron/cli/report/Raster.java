package io.github.recognitron.cli.report;

import io.github.recognitron.sdk.PixelRecognizer;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A picture held in the page itself.
 *
 * @param address its {@code data:} URL
 */
record Raster(String address) {
  /** From white through blue to black, steadily darker so that it also reads in grey. */
  private static final int[] SHADES = {0xffffff, 0xdcecf4, 0x86bbdc, 0x2a72b4, 0x14346e, 0x04081c};

  private static final int LEVELS = 48;

  @FunctionalInterface
  interface Field {
    double at(int x, int y);
  }

  /** Draws colours given as {@code 0xRRGGBB}, in the format {@code png} or {@code jpeg}. */
  static Raster of(String format, int width, int height, IntBinaryOperator colour) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, colour.applyAsInt(x, y));
      }
    }
    return encoded(format, image);
  }

  /** Draws values from 0 to 1 as ever darker shades, with y = 0 at the bottom. */
  static Raster shaded(int width, int height, Field field) {
    int[] palette = IntStream.range(0, LEVELS).map(Raster::shade).toArray();
    var colours = new IndexColorModel(8, LEVELS, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    var image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int level = Math.max(0, Math.min(LEVELS - 1, (int) (LEVELS * field.at(x, y))));
        image.getRaster().setSample(x, height - 1 - y, 0, level);
      }
    }
    return encoded("png", image);
  }

  private static int shade(int level) {
    double at = (SHADES.length - 1.0) * level / LEVELS;
    return mix(SHADES[(int) at], SHADES[(int) at + 1], at % 1);
  }

  /** Returns the colour that lies a share of the way from one to another. */
  private static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = (1 - share) * ((from >> shift) & 0xff) + share * ((to >> shift) & 0xff);
      mixed |= (int) Math.round(channel) << shift;
    }
    return mixed;
  }

  /** Returns a tint of a colour, both spelt {@code #rrggbb}: white at 0, and the colour at 1. */
  static String tint(String colour, double strength) {
    return PixelRecognizer.label(mix(0xffffff, Integer.decode(colour), strength));
  }

  private static Raster encoded(String format, BufferedImage image) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, format, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Raster(
        "data:image/"
            + format
            + ";base64,"
            + Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }
}
