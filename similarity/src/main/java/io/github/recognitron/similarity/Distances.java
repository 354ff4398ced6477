package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.similarity.formulas.Unlikeness;
import io.github.recognitron.similarity.formulas.VectorDistance;
import io.github.recognitron.similarity.search.Shortlist;
import java.util.List;

/**
 * Distances between vectors, and distances made from a {@link Likeness}. Each sum is weighted as
 * its space says; the paper's formulas have weights of 1. See also {@link Ellipsoid}.
 */
public final class Distances {
  private Distances() {}

  /** Returns |u − v|. In a weighted space, this is the diagonal ellipsoid distance (7.16). */
  public static Distance<float[]> euclidean(InnerProductSpace space) {
    return minkowski(space, 2);
  }

  /** Returns |u − v|², as B.31 and B.34 use it. */
  public static Distance<float[]> squaredEuclidean(InnerProductSpace space) {
    return new VectorDistance(VectorDistance.Kind.SQUARED, space, 2);
  }

  /**
   * Returns (Σ |u<sub>l</sub> − v<sub>l</sub>|<sup>m</sup>)<sup>1/m</sup> for m &gt; 0 (B.5). An
   * infinite m gives the largest difference.
   */
  public static Distance<float[]> minkowski(InnerProductSpace space, double m) {
    return new VectorDistance(VectorDistance.Kind.MINKOWSKI, space, m);
  }

  /**
   * Returns Σ |u<sub>l</sub> − v<sub>l</sub>| / (|u<sub>l</sub>| + |v<sub>l</sub>|), where 0/0 is 0
   * (B.6). It magnifies noise in coordinates near 0.
   */
  public static Distance<float[]> canberra(InnerProductSpace space) {
    return new VectorDistance(VectorDistance.Kind.CANBERRA, space, 1);
  }

  /**
   * Returns 1 − 2 Σ min(u<sub>l</sub>, v<sub>l</sub>) / Σ (u<sub>l</sub> + v<sub>l</sub>) (B.7). It
   * refuses complex and negative values.
   */
  public static Distance<float[]> czekanowski(InnerProductSpace space) {
    return new VectorDistance(VectorDistance.Kind.CZEKANOWSKI, space, 1);
  }

  /**
   * Returns 1 − s, as in 6.17, 6.18, B.30, B.32 and C.24. It is a true distance only where s is 1
   * from a pattern to itself, which {@link Likeness#generalized} is only at the prototypes.
   */
  public static <P> Distance<P> complement(Likeness<P> likeness) {
    return new Unlikeness<>(likeness, false);
  }

  /**
   * Returns the map from a pattern to its distance from each of at least one example, in single
   * precision. It runs on the kernels for the Euclidean distance, the complement of a real cosine,
   * Dice or Jaccard, and time warping.
   */
  public static <P> FeatureMap<P> toEach(Distance<P> distance, List<P> examples) {
    return Shortlist.distances(List.copyOf(examples), distance);
  }

  /** Returns −log s, which is infinite where s is 0 (B.33). */
  public static <P> Distance<P> negativeLog(Likeness<P> likeness) {
    return new Unlikeness<>(likeness, true);
  }
}
