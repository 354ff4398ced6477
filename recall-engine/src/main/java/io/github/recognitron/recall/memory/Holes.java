package io.github.recognitron.recall.memory;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Least;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses where a picture may be covered, if no single value shows it: by something smooth, or by a
 * blank in the colour of its ground. Each square is tried as the hole.
 */
final class Holes {
  /** So many of the nearest examples judge the squares. */
  static final int JUDGES = 200;

  /** A square is as good as its few best examples fit outside it. */
  private static final int BEST = 4;

  // The least and the greatest side of a square, as shares of the picture's shorter side.
  private static final float LEAST = 0.3f;
  private static final float GREATEST = 0.5f;

  private Holes() {}

  /**
   * Returns the square without which the examples fit best, and the best blank one if there is any.
   */
  static List<BitSet> likeliest(Sheet picture, float[][] examples) {
    float[][] sums = summedSquares(picture, examples);
    return Stream.of(blankSides(picture), everySide(picture.grid()))
        .filter(sides -> Arrays.stream(sides).anyMatch(side -> side > 0))
        .map(sides -> best(picture.grid(), sides, sums))
        .distinct()
        .toList();
  }

  /**
   * Returns a side for the lower right corner of each largest square on a coarse lattice, and else
   * 0.
   */
  private static int[] everySide(Grid grid) {
    int side = (int) (GREATEST * Math.min(grid.width(), grid.height()));
    int[] sides = new int[grid.places()];
    for (int y = grid.height() - 1; side > 1 && y >= side - 1; y -= 1 + side / 10) {
      for (int x = grid.width() - 1; x >= side - 1; x -= 1 + side / 10) {
        sides[y * grid.width() + x] = side;
      }
    }
    return sides;
  }

  private static BitSet best(Grid grid, int[] sides, float[][] sums) {
    int[] corners = IntStream.range(0, sides.length).filter(place -> sides[place] > 0).toArray();
    double[] fits =
        Arrays.stream(corners).mapToDouble(at -> -outside(sums, grid, at, sides[at])).toArray();
    int corner = corners[Vectors.argMax(fits)];
    BitSet square = new BitSet();
    for (int up = 0; up < sides[corner]; up++) {
      int end = corner + 1 - up * grid.width();
      square.set((end - sides[corner]) * grid.channels(), end * grid.channels());
    }
    return square;
  }

  /** Returns the side of the blank square whose lower right corner each pixel is, or 0. */
  private static int[] blankSides(Sheet picture) {
    Grid grid = picture.grid();
    int shorter = Math.min(grid.width(), grid.height());
    int[] flat = picture.flatSides();
    int[] sides = new int[grid.places()];
    for (int place = 0; place < sides.length; place++) {
      int side = (int) (GREATEST * shorter);
      for (int c = 0; c < grid.channels(); c++) {
        side = Math.min(side, flat[place * grid.channels() + c]);
      }
      sides[place] = side >= Math.max(2, LEAST * shorter) ? side : 0;
    }
    return sides;
  }

  /**
   * Returns each example's squared residuals, summed above and left of each corner between pixels.
   */
  private static float[][] summedSquares(Sheet picture, float[][] examples) {
    Grid grid = picture.grid();
    int stride = grid.width() + 1;
    float[][] sums = new float[examples.length][stride * (grid.height() + 1)];
    for (int k = 0; k < examples.length; k++) {
      for (int y = 0, i = 0; y < grid.height(); y++) {
        float row = 0;
        for (int x = 0; x < grid.width(); x++) {
          for (int c = 0; c < grid.channels(); c++, i++) {
            row += (picture.get(i) - examples[k][i]) * (picture.get(i) - examples[k][i]);
          }
          sums[k][(y + 1) * stride + x + 1] = sums[k][y * stride + x + 1] + row;
        }
      }
    }
    return sums;
  }

  private static double outside(float[][] sums, Grid grid, int corner, int side) {
    int stride = grid.width() + 1;
    int lower = (corner / grid.width() + 1) * stride + corner % grid.width() + 1;
    int upper = lower - side * stride;
    float[] left = new float[sums.length];
    for (int k = 0; k < left.length; k++) {
      float[] sum = sums[k];
      left[k] =
          sum[sum.length - 1] - (sum[lower] - sum[lower - side] - sum[upper] + sum[upper - side]);
    }
    return Arrays.stream(Least.values(left, BEST)).sum();
  }
}
