package io.github.recognitron.io;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * The samples of an image file as they were stored, turned the way a viewer shows them. It avoids
 * {@code getRGB}, which takes grey for linear light and brightens it.
 */
final class DecodedImage {
  private final Raster raster;
  private final ColorModel model;
  private final int[] palette;
  private final double[] fullScales;
  private final boolean floating;
  private final boolean lossy;
  private final boolean transposed;
  private final boolean mirrored;
  private final boolean flipped;

  /** The orientation is Exif's, from 1 to 8. */
  DecodedImage(BufferedImage image, boolean lossy, int orientation) {
    this.raster = image.getRaster();
    this.model = image.getColorModel();
    this.lossy = lossy;
    floating =
        model.getTransferType() == DataBuffer.TYPE_FLOAT
            || model.getTransferType() == DataBuffer.TYPE_DOUBLE;
    fullScales =
        Arrays.stream(model.getComponentSize())
            .mapToDouble(bits -> floating ? 1 : (double) ((1L << bits) - 1))
            .toArray();
    transposed = orientation >= 5 && orientation <= 8;
    mirrored = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    flipped = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    if (model instanceof IndexColorModel indexed) {
      palette = new int[Math.max(indexed.getMapSize(), 1 << indexed.getPixelSize())];
      indexed.getRGBs(palette);
    } else {
      palette = new int[0];
    }
  }

  int width() {
    return transposed ? raster.getHeight() : raster.getWidth();
  }

  int height() {
    return transposed ? raster.getWidth() : raster.getHeight();
  }

  boolean isLossy() {
    return lossy;
  }

  boolean hasPalette() {
    return palette.length > 0;
  }

  boolean hasAlpha() {
    return model.hasAlpha();
  }

  boolean isFloat() {
    return floating;
  }

  /** Returns 1 or 3. Alpha, if any, is the band after these. */
  int channels() {
    if (hasPalette()) {
      return Arrays.stream(palette).allMatch(DecodedImage::isGrey) ? 1 : 3;
    }
    return model.getNumColorComponents();
  }

  static boolean isGrey(int colour) {
    return (colour & 0xffffff) == (colour & 0xff) * 0x010101;
  }

  /** Returns the sample that stands for full brightness. */
  double fullScale(int band) {
    return fullScales[band];
  }

  /** Returns the place in the palette of a pixel's colour. */
  int index(int x, int y) {
    return raster.getSample(column(x, y), row(x, y), 0);
  }

  private int column(int x, int y) {
    int across = transposed ? y : x;
    return mirrored ? raster.getWidth() - 1 - across : across;
  }

  private int row(int x, int y) {
    int down = transposed ? x : y;
    return flipped ? raster.getHeight() - 1 - down : down;
  }

  /** Returns a sample. One that is not a float is at most {@link #fullScale}, even if damaged. */
  double sample(int x, int y, int band) {
    int column = column(x, y);
    int row = row(x, y);
    if (hasPalette()) {
      int shift = band == 3 ? 24 : 16 - 8 * band;
      return (palette[raster.getSample(column, row, 0)] >> shift) & 0xff;
    }
    if (floating) {
      return raster.getSampleDouble(column, row, band);
    }
    double stored = (double) Integer.toUnsignedLong(raster.getSample(column, row, band));
    return stored > fullScales[band] ? fullScales[band] : stored;
  }
}
