package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.InnerProductSpace;
import java.util.stream.IntStream;

/** The distances that are sums over coordinates. */
public record VectorDistance(Kind kind, InnerProductSpace space, double order)
    implements Distance<float[]>, Part {
  /** Which formula. */
  public enum Kind {
    MINKOWSKI,
    SQUARED,
    CANBERRA,
    CZEKANOWSKI
  }

  /** Checks the constants. */
  public VectorDistance {
    Require.that(order > 0, "the order of a Minkowski distance must be positive, not %s", order);
    Require.that(
        kind != Kind.CZEKANOWSKI || !space.isComplex(),
        "the Czekanowski distance is not defined for complex values");
  }

  /** Returns whether this orders vectors as the Euclidean distance without weights does. */
  public boolean isPlainlyEuclidean() {
    return (isEuclidean() || kind == Kind.SQUARED)
        && IntStream.range(0, space.dimension()).allMatch(l -> space.weight(l) == space.weight(0));
  }

  /**
   * Returns the first so many distances, from the unweighted squares of a plainly Euclidean one.
   */
  public float[] ofSquares(float[] squares, int count) {
    float[] distances = new float[count];
    float weight = (float) space.weight(0);
    for (int i = 0; i < count; i++) {
      distances[i] =
          kind == Kind.SQUARED ? weight * squares[i] : (float) Math.sqrt(weight * squares[i]);
    }
    return distances;
  }

  /** Returns whether this is the Euclidean distance, with or without weights. */
  public boolean isEuclidean() {
    return kind == Kind.MINKOWSKI && order == 2;
  }

  @Override
  public double between(float[] u, float[] v) {
    space.checkWidths(u, v);
    return switch (kind) {
      case MINKOWSKI -> minkowski(u, v);
      case SQUARED -> space.squaredDistance(u, v);
      case CANBERRA -> canberra(u, v);
      case CZEKANOWSKI -> czekanowski(u, v);
    };
  }

  private double minkowski(float[] u, float[] v) {
    if (order == 2) {
      return Math.sqrt(space.squaredDistance(u, v));
    }
    if (order == 1) {
      return manhattan(u, v);
    }
    double largest = 0;
    for (int l = 0; l < space.dimension(); l++) {
      largest = Math.max(largest, space.gap(u, v, l));
    }
    if (largest == 0 || Double.isInfinite(order)) {
      return largest;
    }
    // Powers of shares of the largest gap neither overflow nor all vanish.
    double sum = 0;
    for (int l = 0; l < space.dimension(); l++) {
      sum += space.weight(l) * Math.pow(space.gap(u, v, l) / largest, order);
    }
    return largest * Math.pow(sum, 1 / order);
  }

  private double manhattan(float[] u, float[] v) {
    double sum = 0;
    for (int l = 0; l < space.dimension(); l++) {
      sum += space.weight(l) * space.gap(u, v, l);
    }
    return sum;
  }

  private double canberra(float[] u, float[] v) {
    double sum = 0;
    for (int l = 0; l < space.dimension(); l++) {
      double size = space.magnitude(u, l) + space.magnitude(v, l);
      sum += space.weight(l) * Numbers.ratio(space.gap(u, v, l), size);
    }
    return sum;
  }

  /** Uses u + v − 2 min(u, v) = |u − v|, which does not cancel near 0. */
  private double czekanowski(float[] u, float[] v) {
    double total = 0;
    for (int l = 0; l < u.length; l++) {
      if (u[l] < 0 || v[l] < 0) {
        throw Require.failure(
            "the Czekanowski distance needs values of 0 or more, but value %d is %s",
            l + 1, Math.min(u[l], v[l]));
      }
      total += space.weight(l) * ((double) u[l] + v[l]);
    }
    return Numbers.ratio(manhattan(u, v), total);
  }

  @Override
  public String partName() {
    return "vector-distance";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(kind).write(space).writeDouble(order);
  }
}
