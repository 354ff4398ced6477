package io.github.recognitron.operators.pixels;

import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Require;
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
public final class PictureTile {
  static final int POINTS = 9;

  /** The distance between neighbours at each scale, which is also the width of its squares. */
  private static final int[] GAPS = {1, 9, 27};

  /** How far a pattern sees from its pixel. */
  private static final int REACH = 27 + 13;

  private static final int SIDE = 256;

  /** The pixels that a tile covers. */
  public record Area(int left, int top, int right, int bottom) {
    /** Cuts a picture into tiles, row by row. */
    public static List<Area> cover(Picture picture) {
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
  public PictureTile(Picture picture, int channels, Area area) {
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
  public static int dimension(int channels) {
    Require.that(channels == 1 || channels == 3, "a picture has 1 or 3 channels, not %d", channels);
    return POINTS * GAPS.length * channels + 1;
  }

  private void read(Picture picture) {
    int given = picture.channels();
    Require.that(given == 1 || given == 3, "a picture has 1 or 3 channels, not %d", given);
    int first = Math.max(0, area.left() - REACH);
    int count = Math.min(picture.width(), area.right() + REACH) - first;
    float[] row = new float[count * given];
    int before = (first - area.left() + REACH) * channels;
    int after = before + count * channels;
    for (int y = area.top() - REACH, at = 0; at < planeSize; y++, at += stride) {
      picture.read(first, Math.max(0, Math.min(picture.height() - 1, y)), count, row, 0);
      if (given == channels) {
        System.arraycopy(row, 0, planes, at + before, row.length);
      } else {
        for (int i = 0; i < count * channels; i++) {
          planes[at + before + i] = given == 1 ? row[i / 3] : luma(row, 3 * i);
        }
      }
      for (int i = at + before - 1; i >= at; i--) {
        planes[i] = planes[i + channels];
      }
      for (int i = at + after; i < at + stride; i++) {
        planes[i] = planes[i - channels];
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

  /** Copies runs into arrays of their own, as only a loop with one shared index is vectorised. */
  private void average(int source, int target, int step) {
    float[] before = new float[stride];
    float[] middle = new float[stride];
    float[] after = new float[stride];
    for (int at = step; at < planeSize - step; at += stride) {
      int length = Math.min(stride, planeSize - step - at);
      System.arraycopy(planes, source + at - step, before, 0, length);
      System.arraycopy(planes, source + at, middle, 0, length);
      System.arraycopy(planes, source + at + step, after, 0, length);
      average(before, middle, after);
      System.arraycopy(middle, 0, planes, target + at, length);
    }
  }

  private static void average(float[] before, float[] middle, float[] after) {
    for (int i = 0; i < middle.length; i++) {
      middle[i] = (before[i] + middle[i] + after[i]) * (1f / 3);
    }
  }

  /** Returns the pattern of a pixel of the area. */
  public float[] pattern(int x, int y) {
    int centre = (y - area.top() + REACH) * stride + (x - area.left() + REACH) * channels;
    float[] pattern = new float[offsets.length + 1];
    for (int i = 0; i < offsets.length; i += channels) {
      int at = centre + offsets[i];
      pattern[i] = planes[at];
      if (channels == 3) {
        pattern[i + 1] = planes[at + 1];
        pattern[i + 2] = planes[at + 2];
      }
    }
    pattern[offsets.length] = 1;
    return pattern;
  }

  /** Undoes {@link #dimension}. */
  static int channels(int dimension) {
    return (dimension - 1) / (POINTS * GAPS.length);
  }
}
