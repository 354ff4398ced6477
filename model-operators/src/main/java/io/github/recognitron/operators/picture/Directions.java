package io.github.recognitron.operators.picture;

import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import io.github.recognitron.operators.Basis;

/** Maps of how much a square picture slopes in each of eight directions, cell by cell. */
final class Directions {
  static final int COUNT = 8;

  /** The shapes of the 8-neighbour basis that are a slope across and a slope down. */
  private static final float[] ACROSS = shape(1);

  private static final float[] DOWN = shape(3);

  /** A cell gathers slopes with Gaussian weights, whose deviation is this share of its side. */
  private static final double GATHERING = 0.6;

  private static final float ROOT_TWO = (float) Math.sqrt(2);

  /** Slopes below this are rounding, which the unit length would blow up. */
  private static final float FLAT = 1e-5f;

  // The nearest directions to a slope, by whether it goes left, goes up, and is wider than high.
  private static final int[] AXES = {2, 0, 6, 0, 2, 4, 6, 4};
  private static final int[] DIAGONALS = {1, 1, 7, 7, 3, 3, 5, 5};

  private final float[][] gathering;

  Directions(int side, int cells) {
    gathering = new float[cells][side];
    for (int cell = 0; cell < cells; cell++) {
      for (int i = 0; i < side; i++) {
        double away = ((i + 0.5) * cells / side - (cell + 0.5)) / GATHERING;
        gathering[cell][i] = Math.abs(away) > 4 ? 0 : (float) Math.exp(-away * away / 2);
      }
    }
  }

  private static float[] shape(int number) {
    return Basis.eightNeighbour().withShapes(shape -> shape == number).combine(new float[] {1});
  }

  /** Returns the maps one after another, row by row. Together they have a length of 1, or are 0. */
  float[] of(Plane square) {
    int cells = gathering.length;
    float[][] gathered = Matrices.product(gathering, gatheredAcross(square));
    float[] maps = new float[COUNT * cells * cells];
    for (int direction = 0; direction < COUNT; direction++) {
      for (int y = 0; y < cells; y++) {
        System.arraycopy(
            gathered[y], direction * cells, maps, (direction * cells + y) * cells, cells);
      }
    }
    // Roots let faint edges count beside strong ones, and their squares sum to 1.
    Kernels.chosen().roots(maps, 0, maps.length, Float.MAX_VALUE);
    Rows.scale(maps, (float) (1 / Math.sqrt(Rows.squaredLength(maps) + Float.MIN_NORMAL)));
    return maps;
  }

  /** Returns 1 for a negative value, and else 0. */
  private static int sign(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }

  /**
   * Splits each pixel's slope between the nearest axis and the nearest diagonal, and gives each
   * row's sums by direction and cell.
   */
  private float[][] gatheredAcross(Plane square) {
    int side = square.width();
    float[] values = square.values();
    int cells = gathering.length;
    float[][] sums = new float[side][COUNT * cells];
    for (int y = 0; y < side; y++) {
      int above = Math.max(0, y - 1) * side;
      int below = Math.min(side - 1, y + 1) * side;
      for (int x = 0; x < side; x++) {
        int left = Math.max(0, x - 1);
        int right = Math.min(side - 1, x + 1);
        // Each shape is odd, so opposite neighbours enter as their difference.
        float falling = values[below + right] - values[above + left];
        float rising = values[below + left] - values[above + right];
        float across =
            ACROSS[8] * falling
                + ACROSS[6] * rising
                + ACROSS[5] * (values[y * side + right] - values[y * side + left]);
        float down =
            DOWN[8] * falling
                + DOWN[6] * rising
                + DOWN[7] * (values[below + x] - values[above + x]);
        float wide = Math.abs(across);
        float high = Math.abs(down);
        if (wide + high > FLAT) {
          // Signs and sizes are read from bits, since branches on them cannot be predicted.
          int octant = (sign(across) << 2) | (sign(down) << 1) | sign(high - wide);
          float straight = Math.abs(wide - high);
          float slanted = Math.abs(wide + high - straight) * (ROOT_TWO / 2);
          float[] row = sums[y];
          for (int cell = 0; cell < cells; cell++) {
            row[AXES[octant] * cells + cell] += straight * gathering[cell][x];
            row[DIAGONALS[octant] * cells + cell] += slanted * gathering[cell][x];
          }
        }
      }
    }
    return sums;
  }
}
