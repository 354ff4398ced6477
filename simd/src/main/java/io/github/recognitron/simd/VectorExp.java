package io.github.recognitron.simd;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * e^x as 2^n e^r, with n the integer nearest x / ln 2 and e^r by a polynomial. The loop is bound by
 * its longest chain of operations, so the polynomial is summed in pairs (Estrin's scheme).
 */
final class VectorExp {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final float LEAST = -87;

  /** Adding 1.5 × 2^23 rounds a small float, and leaves the integer in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final float LN_2 = (float) Math.log(2);
  private static final float LOG2_E = (float) (1 / Math.log(2));
  private static final int EXPONENT_SHIFT = 23;

  // Fitted to e^r for |r| up to ln 2 / 2, with a relative error under 2 × 10^-7.
  private static final float C2 = 0.4999923f;
  private static final float C3 = 0.16667116f;
  private static final float C4 = 0.04189027f;
  private static final float C5 = 0.0083125075f;

  private VectorExp() {}

  static void apply(float[] values) {
    int whole = FLOATS.loopBound(values.length);
    apply(values, whole);
    if (whole < values.length) {
      float[] rest = Arrays.copyOfRange(values, whole, whole + FLOATS.length());
      apply(rest, rest.length);
      System.arraycopy(rest, 0, values, whole, values.length - whole);
    }
  }

  private static void apply(float[] values, int count) {
    FloatVector rounder = FloatVector.broadcast(FLOATS, ROUNDER);
    for (int i = 0; i < count; i += FLOATS.length()) {
      FloatVector x = FloatVector.fromArray(FLOATS, values, i);
      FloatVector shifted = x.fma(FloatVector.broadcast(FLOATS, LOG2_E), rounder);
      FloatVector r = shifted.sub(rounder).fma(FloatVector.broadcast(FLOATS, -LN_2), x);
      FloatVector square = r.mul(r);
      FloatVector low = r.fma(FloatVector.broadcast(FLOATS, C3), FloatVector.broadcast(FLOATS, C2));
      FloatVector high =
          r.fma(FloatVector.broadcast(FLOATS, C5), FloatVector.broadcast(FLOATS, C4));
      high.fma(square, low)
          .fma(square, r.add(1))
          .reinterpretAsInts()
          .add(shifted.reinterpretAsInts().lanewise(VectorOperators.LSHL, EXPONENT_SHIFT))
          .reinterpretAsFloats()
          .blend(FloatVector.zero(FLOATS), x.lt(LEAST))
          .intoArray(values, i);
    }
  }
}
