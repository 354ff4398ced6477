package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** Dynamic time warping a row at a time. Only the step from the left has to wait for its column. */
final class PlainWarp {
  private static final int LANES = Kernels.WARP_LANES;

  private PlainWarp() {}

  static void advance(WarpCells cells, int rows, int from, int to) {
    int start = from * LANES;
    int end = to * LANES;
    float[] totals = cells.totals;
    float[] above = cells.scratch[0];
    float[] costs = cells.scratch[1];
    for (int row = 0; row < rows; row++) {
      gaps(cells.values[row], cells.offsets[row], costs, start, end);
      System.arraycopy(totals, start + LANES, above, start, end - start);
      fromAbove(costs, cells.surcharge, totals, above, start, end);
      Arrays.fill(totals, start, start + LANES, Float.POSITIVE_INFINITY);
      fromLeft(costs, above, totals, start, end);
    }
  }

  private static void gaps(float[] values, float offset, float[] costs, int start, int end) {
    for (int i = start; i < end; i++) {
      costs[i] = Math.abs(values[i] - offset);
    }
  }

  private static void fromAbove(
      float[] costs, float surcharge, float[] diagonal, float[] above, int start, int end) {
    for (int i = start; i < end; i++) {
      above[i] = Math.min(above[i], diagonal[i] + surcharge * costs[i]);
    }
  }

  /** This loop stays scalar, where a minimum of bits is several times faster than one of floats. */
  private static void fromLeft(float[] costs, float[] above, float[] totals, int start, int end) {
    for (int i = start; i < end; i++) {
      int least = Math.min(Float.floatToRawIntBits(above[i]), Float.floatToRawIntBits(totals[i]));
      totals[i + LANES] = costs[i] + Float.intBitsToFloat(least);
    }
  }
}
