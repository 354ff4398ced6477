package io.github.recognitron.similarity;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.List;

/** The likenesses of two vectors. */
record Coefficient(Kind kind, InnerProductSpace space, double threshold)
    implements Likeness<float[]>, Part {
  enum Kind {
    COSINE,
    SQUARED_COSINE,
    DICE,
    WEIGHTED_DICE,
    JACCARD,
    BINARY_JACCARD
  }

  /** Single-precision rounding leaves equal vectors far closer to a likeness of 1 than this. */
  private static final double EXACT = 1 - 1e-12;

  Coefficient {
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

  /** Returns whether {@link #roughUnlikenesses} applies. */
  boolean followsFromCosine() {
    return !space.isComplex() && kind != Kind.BINARY_JACCARD && kind != Kind.WEIGHTED_DICE;
  }

  /** Returns a value from 0 to 2 for each example, which falls as the query's likeness rises. */
  FeatureMap<float[]> roughUnlikenesses(List<float[]> examples) {
    VectorBank directions = new VectorBank(space, examples.stream().map(this::direction).toList());
    double[] lengths = examples.stream().mapToDouble(this::length).toArray();
    boolean byAngle = kind == Kind.COSINE || kind == Kind.SQUARED_COSINE;
    return query -> {
      float[] values = directions.products(direction(query));
      double own = length(query);
      // Jaccard's coefficient rises with Dice's.
      for (int i = 0; i < lengths.length; i++) {
        values[i] =
            byAngle
                ? 1 - Math.abs(values[i])
                : 1
                    - values[i]
                        * (float)
                            Numbers.ratio(
                                2 * own * lengths[i], own * own + lengths[i] * lengths[i]);
      }
      return values;
    };
  }

  private double length(float[] u) {
    return Math.sqrt(space.realProduct(u, u));
  }

  private float[] direction(float[] u) {
    double length = length(u);
    float[] unit = new float[u.length];
    for (int l = 0; l < u.length; l++) {
      unit[l] = (float) Numbers.ratio(Math.sqrt(space.weight(l)) * u[l], length);
    }
    return unit;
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
