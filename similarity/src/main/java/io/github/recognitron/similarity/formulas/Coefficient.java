package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;

/** The likenesses of two vectors. */
public record Coefficient(Kind kind, InnerProductSpace space, double threshold)
    implements Likeness<float[]>, Part {
  /** Which formula. */
  public enum Kind {
    COSINE,
    SQUARED_COSINE,
    DICE,
    WEIGHTED_DICE,
    JACCARD,
    BINARY_JACCARD
  }

  /** Single-precision rounding leaves equal vectors far closer to a likeness of 1 than this. */
  private static final double EXACT = 1 - 1e-12;

  /** Checks the constants. */
  public Coefficient {
    Require.that(threshold >= 0, "the threshold must be 0 or more, not %s", threshold);
  }

  @Override
  public double between(float[] u, float[] v) {
    double value =
        switch (kind) {
          case COSINE -> Math.sqrt(squaredCosine(u, v));
          case SQUARED_COSINE -> squaredCosine(u, v);
          case DICE -> Numbers.ratio(2 * space.realProduct(u, v), energy(u, v));
          case WEIGHTED_DICE ->
              Numbers.ratio(2 * Math.sqrt(space.squaredProduct(u, v)), energy(u, v))
                  * Math.log1p(squaredCosine(u, v));
          case JACCARD -> {
            double shared = space.realProduct(u, v);
            yield Numbers.ratio(shared, energy(u, v) - shared);
          }
          case BINARY_JACCARD -> binaryJaccard(u, v);
        };
    return value > EXACT ? 1 : Math.max(0, value);
  }

  private double squaredCosine(float[] u, float[] v) {
    return Numbers.ratio(
        space.squaredProduct(u, v), space.realProduct(u, u) * space.realProduct(v, v));
  }

  private double energy(float[] u, float[] v) {
    return space.realProduct(u, u) + space.realProduct(v, v);
  }

  private double binaryJaccard(float[] u, float[] v) {
    space.checkWidths(u, v);
    double both = 0;
    double either = 0;
    for (int l = 0; l < space.dimension(); l++) {
      boolean inFirst = space.magnitude(u, l) > threshold;
      boolean inSecond = space.magnitude(v, l) > threshold;
      both += inFirst && inSecond ? space.weight(l) : 0;
      either += inFirst || inSecond ? space.weight(l) : 0;
    }
    return Numbers.ratio(both, either);
  }

  @Override
  public String partName() {
    return "coefficient";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(kind).write(space).writeDouble(threshold);
  }
}
