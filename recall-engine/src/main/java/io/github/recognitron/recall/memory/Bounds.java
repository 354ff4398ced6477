package io.github.recognitron.recall.memory;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What the examples never do, which shows some damage with no search: a value far outside its
 * channel's range is <i>wild</i>, and a run or square of equal values far larger than any of theirs
 * is <i>stuck</i>.
 */
final class Bounds {
  /** A reading is wild if it is outside its channel's range by this share of that range. */
  private static final float WILD = 0.5f;

  /**
   * A cell must be much farther out, as one odd cell may be all that marks an untaught kind of row.
   */
  private static final float WILD_CELL = 3;

  /** Few examples show little of a range, so that share grows by this over their number. */
  private static final float FEW = 8;

  /** Flat parts are told apart by whether they are a pattern's lowest, its highest or neither. */
  private static final int KINDS = 3;

  private final float[] lows;
  private final float[] highs;

  /** For each channel and kind, the side of the examples' largest flat part. */
  private final int[] flats;

  private final float wild;

  private Bounds(float[] lows, float[] highs, int[] flats, float wild) {
    Require.that(
        highs.length == lows.length && flats.length == KINDS * lows.length,
        "the channels' bounds do not pair up");
    this.lows = lows;
    this.highs = highs;
    this.flats = flats;
    this.wild = wild;
  }

  static Bounds of(List<Sheet> sheets) {
    int channels = sheets.get(0).grid().channels();
    Bounds all =
        empty(channels, (sheets.get(0).hasNeighbours() ? WILD : WILD_CELL) + FEW / sheets.size());
    for (Sheet sheet : sheets) {
      all.widenRanges(sheet);
      if (sheet.hasNeighbours()) {
        all.widenFlats(sheet);
      }
    }
    return all;
  }

  private static Bounds empty(int channels, float wild) {
    Bounds bounds =
        new Bounds(new float[channels], new float[channels], new int[KINDS * channels], wild);
    Arrays.fill(bounds.lows, Float.POSITIVE_INFINITY);
    Arrays.fill(bounds.highs, Float.NEGATIVE_INFINITY);
    return bounds;
  }

  private Bounds widenRanges(Sheet sheet) {
    for (int c = 0; c < lows.length; c++) {
      float low = lows[c];
      float high = highs[c];
      for (int i = c; i < sheet.size(); i += lows.length) {
        low = sheet.get(i) < low ? sheet.get(i) : low;
        high = sheet.get(i) > high ? sheet.get(i) : high;
      }
      lows[c] = low;
      highs[c] = high;
    }
    return this;
  }

  private void widenFlats(Sheet sheet) {
    Bounds own = empty(lows.length, 0).widenRanges(sheet);
    int[] sides = sheet.flatSides();
    for (int c = 0; c < lows.length; c++) {
      for (int i = c; i < sides.length; i += lows.length) {
        int kind = own.kind(c, sheet.get(i));
        if (sides[i] > flats[kind]) {
          flats[kind] = sides[i];
        }
      }
    }
  }

  private int kind(int channel, float value) {
    return KINDS * channel + (value == lows[channel] ? 0 : value == highs[channel] ? 1 : 2);
  }

  int channels() {
    return lows.length;
  }

  /**
   * Returns by what share of a range an input must exceed the examples to be damaged on its face.
   */
  float margin() {
    return wild;
  }

  /** Returns the lowest that a value's channel was. */
  float low(int value) {
    return lows[value % lows.length];
  }

  /** Returns the width of the range of a value's channel; 0 if that never varies. */
  float range(int value) {
    return highs[value % lows.length] - lows[value % lows.length];
  }

  /** Returns the values that are wild or stuck. */
  BitSet suspects(Sheet sheet) {
    BitSet suspects = sheet.hasNeighbours() ? stuck(sheet) : new BitSet();
    for (int c = 0; c < lows.length; c++) {
      // A picture's values are bounded anyway, and its light may differ from every example's.
      float margin = sheet.isPicture() ? 0 : wild * range(c);
      for (int i = c; margin > 0 && i < sheet.size(); i += lows.length) {
        if (sheet.get(i) < lows[c] - margin || sheet.get(i) > highs[c] + margin) {
          suspects.set(i);
        }
      }
    }
    return suspects;
  }

  /** Returns each channel's median along a picture's border. Any amount of that may be blank. */
  private static float[] grounds(Sheet sheet) {
    Grid grid = sheet.grid();
    float[] grounds = new float[grid.channels()];
    Arrays.fill(grounds, Float.NaN);
    float[] border = new float[2 * (grid.width() + grid.height())];
    int stride = grid.width() * grid.channels();
    for (int c = 0; sheet.isPicture() && c < grounds.length; c++) {
      int count = 0;
      for (int i = c; i < stride; i += grid.channels()) {
        border[count++] = sheet.get(i);
        border[count++] = sheet.get(sheet.size() - stride + i);
      }
      for (int i = c; i < sheet.size(); i += stride) {
        border[count++] = sheet.get(i);
        border[count++] = sheet.get(i + stride - grid.channels());
      }
      grounds[c] = Least.median(border);
    }
    return grounds;
  }

  private BitSet stuck(Sheet sheet) {
    Grid grid = sheet.grid();
    Bounds own = empty(lows.length, 0).widenRanges(sheet);
    int[] sides = sheet.flatSides();
    float[] grounds = grounds(sheet);
    BitSet stuck = new BitSet();
    // Walking back, what is left of each stuck square's side is handed to the values before it.
    int[] left = new int[sides.length];
    int stride = grid.width() * lows.length;
    for (int i = sides.length - 1; i >= 0; i--) {
      if (sides[i] > 4) {
        int usual = flats[own.kind(i % lows.length, sheet.get(i))];
        boolean isGround = sheet.get(i) == grounds[i % lows.length];
        left[i] =
            sides[i] > usual + usual / 2 + 2 && range(i) > 0 && !isGround ? sides[i] : left[i];
      }
      if (left[i] > 0) {
        stuck.set(i);
      }
      if (left[i] > 1) {
        int before = i - lows.length;
        left[before] = Math.max(left[before], left[i] - 1);
        if (sheet.isPicture()) {
          left[i - stride] = Math.max(left[i - stride], left[i] - 1);
          left[before - stride] = Math.max(left[before - stride], left[i] - 1);
        }
      }
    }
    return stuck;
  }

  void save(PartWriter out) {
    out.write(lows).write(highs).write(flats).writeDouble(wild);
  }

  static Bounds read(PartReader in) {
    return new Bounds(
        in.read(float[].class),
        in.read(float[].class),
        in.read(int[].class),
        (float) in.readDouble());
  }
}
