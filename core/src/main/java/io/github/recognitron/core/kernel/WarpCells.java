package io.github.recognitron.core.kernel;

/**
 * The state of dynamic time warping against {@value Kernels#WARP_LANES} templates at once. Arrays
 * hold the lanes of one column after another.
 *
 * <p>A cell's cost is |value − its row's offset|, so for one channel the templates themselves can
 * be the values. {@link Kernels#warp} makes a cell's total its cost plus the least of the total
 * above, the total to its left, and the total diagonally before plus {@code surcharge} times the
 * cost.
 */
public final class WarpCells {
  /** The most rows that are advanced at a time. Distances go by fours, and warping by threes. */
  public static final int ROWS = 12;

  public final float surcharge;
  public final float[][] values = new float[ROWS][];
  public final float[] offsets = new float[ROWS];

  /** The last row so far, starting one column before column 0. */
  public final float[] totals;

  final float[][] scratch;

  /** Makes room for so many columns. The rows of values are left for the caller to set. */
  public WarpCells(int columns, float surcharge) {
    this.surcharge = surcharge;
    totals = new float[Math.multiplyExact(columns + 1, Kernels.WARP_LANES)];
    scratch = new float[2][totals.length];
  }
}
