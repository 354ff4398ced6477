package io.github.recognitron.sdk;

import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a picture, prepared so that the pattern of each pixel in it can be read off.
 *
 * <p>A pattern is three 8-neighbourhoods (Suzuki, §3.3) and a constant 1: of the pixels themselves,
 * of the means of squares 9 pixels wide, and of the means of squares 27 wide. It lists nine points
 * row by row, each with its three scales, each with its channels. Beyond the picture, the edge
 * repeats. A pattern does not depend on the tile that it is read from.
 */
final class PictureTile {
  static final int POINTS = 9;

  /** The distance between neighbours at each scale, which is also the width of its squares. */
  private static final int[] GAPS = {1, 9, 27};

  /** How far a pattern sees from its pixel. */
  private static final int REACH = 27 + 13;

  private static final int SIDE = 256;

  /** The pixels that a tile covers. */
  record Area(int left, int top, int right, int bottom) {
    /** Cuts a picture into tiles, row by row. */
    static List<Area> cover(Picture picture) {
      int width = picture.width();
      int height = picture.height();
      Require.that(
          width > 0 && height > 0 && (long) width * height <= Integer.MAX_VALUE - SIDE,
          "a picture cannot be %d by %d pixels",
          width,
          height);
      List<Area> areas = new ArrayList<>();
      for (int top = 0; top < height; top += SIDE) {
        for (int left = 0; left < width; left += SIDE) {
          areas.add(
              new Area(left, top, Math.min(width, left + SIDE), Math.min(height, top + SIDE)));
        }
      }
      return areas;
    }
  }

  private final Area area;
  private final int channels;
  private final int stride;
  private final int planeSize;

  /** A plane for each scale, and one to work in. Each has a margin of {@link #REACH} all round. */
  private final float[] planes;

  private final int[] offsets;

  /**
   * Reads the area with so many channels: colour is turned to grey, or grey repeated, if need be.
   */
  PictureTile(Picture picture, int channels, Area area) {
    this.area = area;
    this.channels = channels;
    this.stride = (area.right() - area.left() + 2 * REACH) * channels;
    this.planeSize = (area.bottom() - area.top() + 2 * REACH) * stride;
    this.planes = new float[(GAPS.length + 1) * planeSize];
    this.offsets = new int[dimension(channels) - 1];
    int at = 0;
    for (int point = 0; point < POINTS; point++) {
      for (int scale = 0; scale < GAPS.length; scale++) {
        int step = (point / 3 - 1) * stride + (point % 3 - 1) * channels;
        for (int c = 0; c < channels; c++) {
          offsets[at++] = scale * planeSize + GAPS[scale] * step + c;
        }
      }
    }
    read(picture);
    smooth(0, 1, 1);
    smooth(1, 1, 3);
    smooth(1, 2, 9);
  }

  /** Returns the length of a pattern. */
  static int dimension(int channels) {
    Require.that(channels == 1 || channels == 3, "a picture has 1 or 3 channels, not %d", channels);
    return POINTS * GAPS.length * channels + 1;
  }

  private void read(Picture picture) {
    int given = picture.channels();
    Require.that(given == 1 || given == 3, "a picture has 1 or 3 channels, not %d", given);
    int first = Math.max(0, area.left() - REACH);
    int count = Math.min(picture.width(), area.right() + REACH) - first;
    float[] row = new float[count * given];
    int at = 0;
    for (int y = area.top() - REACH; y < area.bottom() + REACH; y++) {
      picture.read(first, Math.max(0, Math.min(picture.height() - 1, y)), count, row, 0);
      for (int x = area.left() - REACH; x < area.right() + REACH; x++) {
        int from = given * Math.max(0, Math.min(count - 1, x - first));
        for (int c = 0; c < channels; c++) {
          planes[at++] =
              given == channels ? row[from + c] : given == 1 ? row[from] : luma(row, from);
        }
      }
    }
  }

  /** The weights of ITU-R BT.601, in a form that leaves a grey pixel exactly as it is. */
  private static float luma(float[] row, int at) {
    float green = row[at + 1];
    return green + 0.299f * (row[at] - green) + 0.114f * (row[at + 2] - green);
  }

  /**
   * Averages nine values that lie {@code gap} apart. What this spoils lies in the margin, unread.
   */
  private void smooth(int source, int target, int gap) {
    average(source * planeSize, GAPS.length * planeSize, gap * channels);
    average(GAPS.length * planeSize, target * planeSize, gap * stride);
  }

  private void average(int source, int target, int step) {
    for (int i = step; i < planeSize - step; i++) {
      planes[target + i] =
          (planes[source + i - step] + planes[source + i] + planes[source + i + step]) * (1f / 3);
    }
  }

  /** Returns the pattern of a pixel of the area. */
  float[] pattern(int x, int y) {
    int centre = (y - area.top() + REACH) * stride + (x - area.left() + REACH) * channels;
    float[] pattern = new float[offsets.length + 1];
    for (int i = 0; i < offsets.length; i++) {
      pattern[i] = planes[centre + offsets[i]];
    }
    pattern[offsets.length] = 1;
    return pattern;
  }
}
