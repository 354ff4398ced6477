package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.WarpCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Dynamic time warping with a template in each lane, three rows a pass. Floats that are not
 * negative order like their bits, so minima are taken as integers, which is exact and several times
 * faster.
 *
 * <p>A fourth row is more than JDK 17 inlines at once. It may then box the vectors, depending on
 * which other kernels have run, and take eight times as long.
 */
final class VectorWarp {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int COLUMN = Kernels.WARP_LANES;

  private VectorWarp() {}

  static void advance(WarpCells cells, int rows, int from, int to) {
    for (int lane = 0; lane < COLUMN; lane += FLOATS.length()) {
      int row = 0;
      for (; row + 3 <= rows; row += 3) {
        threeRows(cells, row, from * COLUMN + lane, to * COLUMN);
      }
      for (; row < rows; row++) {
        oneRow(cells, row, from * COLUMN + lane, to * COLUMN);
      }
    }
  }

  private static void oneRow(WarpCells cells, int row, int start, int end) {
    float[] values = cells.values[row];
    float[] totals = cells.totals;
    FloatVector offset = FloatVector.broadcast(FLOATS, cells.offsets[row]);
    FloatVector extra = FloatVector.broadcast(FLOATS, cells.surcharge);
    FloatVector left = FloatVector.broadcast(FLOATS, Float.POSITIVE_INFINITY);
    FloatVector diagonal = FloatVector.fromArray(FLOATS, totals, start);
    left.intoArray(totals, start);
    for (int i = start; i < end; i += COLUMN) {
      FloatVector above = FloatVector.fromArray(FLOATS, totals, i + COLUMN);
      FloatVector cost = offset.sub(FloatVector.fromArray(FLOATS, values, i)).abs();
      left =
          cost.fma(extra, diagonal)
              .reinterpretAsInts()
              .min(above.reinterpretAsInts())
              .min(left.reinterpretAsInts())
              .reinterpretAsFloats()
              .add(cost);
      left.intoArray(totals, i + COLUMN);
      diagonal = above;
    }
  }

  private static void threeRows(WarpCells cells, int row, int start, int end) {
    float[] values0 = cells.values[row];
    float[] values1 = cells.values[row + 1];
    float[] values2 = cells.values[row + 2];
    float[] totals = cells.totals;
    FloatVector offset0 = FloatVector.broadcast(FLOATS, cells.offsets[row]);
    FloatVector offset1 = FloatVector.broadcast(FLOATS, cells.offsets[row + 1]);
    FloatVector offset2 = FloatVector.broadcast(FLOATS, cells.offsets[row + 2]);
    FloatVector extra = FloatVector.broadcast(FLOATS, cells.surcharge);
    FloatVector left0 = FloatVector.broadcast(FLOATS, Float.POSITIVE_INFINITY);
    FloatVector left1 = left0;
    FloatVector left2 = left0;
    FloatVector diagonal = FloatVector.fromArray(FLOATS, totals, start);
    left0.intoArray(totals, start);
    for (int i = start; i < end; i += COLUMN) {
      FloatVector above = FloatVector.fromArray(FLOATS, totals, i + COLUMN);
      FloatVector cost0 = offset0.sub(FloatVector.fromArray(FLOATS, values0, i)).abs();
      FloatVector cost1 = offset1.sub(FloatVector.fromArray(FLOATS, values1, i)).abs();
      FloatVector cost2 = offset2.sub(FloatVector.fromArray(FLOATS, values2, i)).abs();
      IntVector slanted0 = cost0.fma(extra, diagonal).reinterpretAsInts();
      IntVector slanted1 = cost1.fma(extra, left0).reinterpretAsInts();
      IntVector slanted2 = cost2.fma(extra, left1).reinterpretAsInts();
      left0 =
          slanted0
              .min(above.reinterpretAsInts())
              .min(left0.reinterpretAsInts())
              .reinterpretAsFloats()
              .add(cost0);
      left1 =
          slanted1
              .min(left0.reinterpretAsInts())
              .min(left1.reinterpretAsInts())
              .reinterpretAsFloats()
              .add(cost1);
      left2 =
          slanted2
              .min(left1.reinterpretAsInts())
              .min(left2.reinterpretAsInts())
              .reinterpretAsFloats()
              .add(cost2);
      left2.intoArray(totals, i + COLUMN);
      diagonal = above;
    }
  }
}
