package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.Kernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Dynamic time warping with a template in each lane, four rows a pass. Floats that are not negative
 * order like their bits, so minima are taken as integers, which is exact and several times faster.
 */
final class VectorWarp {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int COLUMN = Kernels.WARP_LANES;
  private static final int ROWS = 4;

  private VectorWarp() {}

  static void advance(
      float[][] costs, int rows, float surcharge, float[] totals, int from, int to) {
    for (int row = 0; row < rows; row += rows - row >= ROWS ? ROWS : 1) {
      for (int lane = 0; lane < COLUMN; lane += FLOATS.length()) {
        if (rows - row >= ROWS) {
          fourRows(costs, row, surcharge, totals, from * COLUMN + lane, to * COLUMN);
        } else {
          oneRow(costs[row], surcharge, totals, from * COLUMN + lane, to * COLUMN);
        }
      }
    }
  }

  private static void oneRow(float[] costs, float surcharge, float[] totals, int start, int end) {
    FloatVector extra = FloatVector.broadcast(FLOATS, surcharge);
    FloatVector left = FloatVector.broadcast(FLOATS, Float.POSITIVE_INFINITY);
    FloatVector diagonal = FloatVector.fromArray(FLOATS, totals, start);
    left.intoArray(totals, start);
    for (int i = start; i < end; i += COLUMN) {
      FloatVector above = FloatVector.fromArray(FLOATS, totals, i + COLUMN);
      FloatVector cost = FloatVector.fromArray(FLOATS, costs, i);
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

  private static void fourRows(
      float[][] costs, int row, float surcharge, float[] totals, int start, int end) {
    float[] costs0 = costs[row];
    float[] costs1 = costs[row + 1];
    float[] costs2 = costs[row + 2];
    float[] costs3 = costs[row + 3];
    FloatVector extra = FloatVector.broadcast(FLOATS, surcharge);
    FloatVector left0 = FloatVector.broadcast(FLOATS, Float.POSITIVE_INFINITY);
    FloatVector left1 = left0;
    FloatVector left2 = left0;
    FloatVector left3 = left0;
    FloatVector diagonal = FloatVector.fromArray(FLOATS, totals, start);
    left0.intoArray(totals, start);
    for (int i = start; i < end; i += COLUMN) {
      FloatVector above = FloatVector.fromArray(FLOATS, totals, i + COLUMN);
      FloatVector cost0 = FloatVector.fromArray(FLOATS, costs0, i);
      FloatVector cost1 = FloatVector.fromArray(FLOATS, costs1, i);
      FloatVector cost2 = FloatVector.fromArray(FLOATS, costs2, i);
      FloatVector cost3 = FloatVector.fromArray(FLOATS, costs3, i);
      IntVector best0 =
          cost0.fma(extra, diagonal).reinterpretAsInts().min(left0.reinterpretAsInts());
      IntVector best1 = cost1.fma(extra, left0).reinterpretAsInts().min(left1.reinterpretAsInts());
      IntVector best2 = cost2.fma(extra, left1).reinterpretAsInts().min(left2.reinterpretAsInts());
      IntVector best3 = cost3.fma(extra, left2).reinterpretAsInts().min(left3.reinterpretAsInts());
      left0 = best0.min(above.reinterpretAsInts()).reinterpretAsFloats().add(cost0);
      left1 = best1.min(left0.reinterpretAsInts()).reinterpretAsFloats().add(cost1);
      left2 = best2.min(left1.reinterpretAsInts()).reinterpretAsFloats().add(cost2);
      left3 = best3.min(left2.reinterpretAsInts()).reinterpretAsFloats().add(cost3);
      left3.intoArray(totals, i + COLUMN);
      diagonal = above;
    }
  }
}
