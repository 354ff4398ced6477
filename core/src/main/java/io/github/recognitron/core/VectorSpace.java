package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Real vectors of one length. */
public record VectorSpace(int dimension) implements DivisibleSpace<float[]>, Part {
  /** Vectors are the same when no coordinate differs by more than this share of the largest. */
  private static final float ROUNDING = 2e-5f;

  private static final int MOST_SHOWN = 12;

  public VectorSpace {
    Require.that(dimension > 0, "a vector needs at least one coordinate, not %d", dimension);
  }

  @Override
  public float[] zero() {
    return new float[dimension];
  }

  @Override
  public boolean isZero(float[] pattern) {
    for (float value : pattern) {
      if (value != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public float[] scale(float[] pattern, double factor) {
    return blend(List.of(pattern), new double[] {factor});
  }

  @Override
  public float[] blend(List<float[]> patterns, double[] weights) {
    float[] blend = new float[dimension];
    for (int i = 0; i < dimension; i++) {
      double sum = 0;
      for (int k = 0; k < weights.length; k++) {
        sum += weights[k] * patterns.get(k)[i];
      }
      blend[i] = (float) sum;
    }
    return blend;
  }

  @Override
  public boolean same(float[] first, float[] second) {
    return sameAs(first).test(second);
  }

  @Override
  public Predicate<float[]> sameAs(float[] pattern) {
    float tolerance = ROUNDING * Vectors.peak(pattern);
    return other -> Vectors.agree(pattern, other, tolerance);
  }

  @Override
  public void check(float[] pattern) {
    if (pattern.length != dimension) {
      throw Require.failure("expected %d values, but got %d", dimension, pattern.length);
    }
    Require.finite(pattern, "value");
  }

  @Override
  public Grid grid(float[] pattern) {
    return new Grid(1, 1, dimension);
  }

  @Override
  public float[] values(float[] pattern) {
    return pattern;
  }

  @Override
  public float[] withValues(float[] pattern, float[] values) {
    return values;
  }

  @Override
  public String describe(float[] pattern) {
    String shown = Arrays.toString(Arrays.copyOf(pattern, Math.min(pattern.length, MOST_SHOWN)));
    return pattern.length <= MOST_SHOWN
        ? shown
        : shown.replace("]", ", ... " + pattern.length + " in all]");
  }

  @Override
  public String partName() {
    return "vector-space";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(dimension);
  }
}
