package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** Dynamic time warping a row at a time. Only the step from the left has to wait for its column. */
final class PlainWarp {
  private static final int LANES = Kernels.WARP_LANES;

  private PlainWarp() {}

  static void advance(
      float[][] costs, int rows, float surcharge, float[] totals, int from, int to) {
    int start = from * LANES;
    int end = to * LANES;
    float[] above = new float[end + LANES];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(totals, start + LANES, above, start, end - start);
      fromAbove(costs[row], surcharge, totals, above, start, end);
      Arrays.fill(totals, start, start + LANES, Float.POSITIVE_INFINITY);
      fromLeft(costs[row], above, totals, start, end);
    }
  }

  private static void fromAbove(
      float[] costs, float surcharge, float[] diagonal, float[] above, int start, int end) {
    for (int i = start; i < end; i++) {
      above[i] = Math.min(above[i], diagonal[i] + surcharge * costs[i]);
    }
  }

  private static void fromLeft(float[] costs, float[] above, float[] totals, int start, int end) {
    for (int i = start; i < end; i++) {
      totals[i + LANES] = costs[i] + Math.min(above[i], totals[i]);
    }
  }
}
