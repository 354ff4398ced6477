package io.github.recognitron.simd;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** e^x as 2^n e^r, with n the integer nearest x / ln 2 and e^r by its Taylor series. */
final class VectorExp {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final float LEAST = -87;

  /** Adding 1.5 × 2^23 rounds a small float, and leaves the integer in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  /** ln 2 in two parts, the first so short that its product with n is exact. */
  private static final float LN2_HIGH = 0x1.62ep-1f;

  private static final float LN2_LOW = (float) (Math.log(2) - LN2_HIGH);
  private static final float LOG2_E = (float) (1 / Math.log(2));
  private static final int EXPONENT_SHIFT = 23;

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
    FloatVector one = FloatVector.broadcast(FLOATS, 1);
    for (int i = 0; i < count; i += FLOATS.length()) {
      FloatVector x = FloatVector.fromArray(FLOATS, values, i);
      FloatVector shifted = x.mul(LOG2_E).add(ROUNDER);
      FloatVector n = shifted.sub(ROUNDER);
      FloatVector r = x.sub(n.mul(LN2_HIGH)).sub(n.mul(LN2_LOW));
      FloatVector series = r.mul(1f / 720).add(1f / 120);
      series = series.fma(r, FloatVector.broadcast(FLOATS, 1f / 24));
      series = series.fma(r, FloatVector.broadcast(FLOATS, 1f / 6));
      series = series.fma(r, FloatVector.broadcast(FLOATS, 1f / 2));
      series = series.fma(r, one).fma(r, one);
      series
          .reinterpretAsInts()
          .add(shifted.reinterpretAsInts().lanewise(VectorOperators.LSHL, EXPONENT_SHIFT))
          .reinterpretAsFloats()
          .blend(FloatVector.zero(FLOATS), x.lt(LEAST))
          .intoArray(values, i);
    }
  }
}
