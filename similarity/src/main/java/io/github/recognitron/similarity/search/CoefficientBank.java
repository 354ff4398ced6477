package io.github.recognitron.similarity.search;

import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.formulas.Coefficient;
import io.github.recognitron.similarity.formulas.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Ranks many examples at once by a coefficient that follows from the cosine and the lengths. */
final class CoefficientBank {
  private final InnerProductSpace space;
  private final Coefficient.Kind kind;
  private final boolean byAngle;
  private final VectorBank directions;
  private final double[] lengths;

  CoefficientBank(Coefficient coefficient, List<float[]> examples) {
    kind = coefficient.kind();
    space = coefficient.space();
    byAngle = kind == Coefficient.Kind.COSINE || kind == Coefficient.Kind.SQUARED_COSINE;
    lengths = examples.stream().mapToDouble(this::length).toArray();
    directions =
        new VectorBank(
            space,
            IntStream.range(0, lengths.length)
                .mapToObj(i -> direction(examples.get(i), lengths[i]))
                .toList());
  }

  static boolean suits(Coefficient coefficient) {
    return !coefficient.space().isComplex()
        && coefficient.kind() != Coefficient.Kind.BINARY_JACCARD
        && coefficient.kind() != Coefficient.Kind.WEIGHTED_DICE;
  }

  /** Returns a value from 0 to 2 for each example, which falls as the query's likeness rises. */
  float[] unlikenesses(float[] query) {
    double own = length(query);
    float[] cosines = directions.products(direction(query, own));
    // Jaccard's coefficient rises with Dice's.
    for (int i = 0; i < lengths.length; i++) {
      cosines[i] = 1 - (byAngle ? Math.abs(cosines[i]) : cosines[i] * balance(own, lengths[i]));
    }
    return cosines;
  }

  /** Returns 1 less the likeness to each example. */
  float[] complements(float[] query) {
    float[] values = Arrays.copyOf(unlikenesses(query), lengths.length);
    for (int i = 0; i < values.length; i++) {
      float gap = Math.max(0, Math.min(1, values[i]));
      values[i] =
          switch (kind) {
            case SQUARED_COSINE -> gap * (2 - gap);
            case JACCARD -> 2 * gap / (1 + gap);
            default -> gap;
          };
    }
    return values;
  }

  /** Returns Dice's coefficient of two vectors of these lengths that point the same way. */
  private static float balance(double first, double second) {
    return (float) Numbers.ratio(2 * first * second, first * first + second * second);
  }

  private double length(float[] u) {
    return Math.sqrt(space.realProduct(u, u));
  }

  private float[] direction(float[] u, double length) {
    float[] unit = new float[u.length];
    for (int l = 0; l < u.length; l++) {
      unit[l] = (float) Numbers.ratio(Math.sqrt(space.weight(l)) * u[l], length);
    }
    return unit;
  }
}
