package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.similarity.formulas.Coefficient;
import io.github.recognitron.similarity.formulas.WindowedDistance;
import io.github.recognitron.similarity.measures.GeneralizedSimilarity;

/**
 * How alike two patterns are, from 0 to 1: a Parzen kernel F or a coefficient s. It need meet no
 * axiom; {@link Measures} makes an SM of it. Below, nip is [u, v] / (|u| |v|), and 0/0 is 0.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Likeness<P> {
  /** Returns the likeness of two patterns. */
  double between(P first, P second);

  /** Returns its logarithm. Override this where the likeness can underflow. */
  default double log(P first, P second) {
    return Math.log(between(first, second));
  }

  /** Returns |nip| (6.17). It cannot tell u from −u. */
  static Likeness<float[]> cosine(InnerProductSpace space) {
    return new Coefficient(Coefficient.Kind.COSINE, space, 0);
  }

  /** Returns |nip|² (6.11). It cannot tell u from −u. */
  static Likeness<float[]> squaredCosine(InnerProductSpace space) {
    return new Coefficient(Coefficient.Kind.SQUARED_COSINE, space, 0);
  }

  /** Returns max(0, 2 Re [u, v] / (|u|² + |v|²)) (6.12). */
  static Likeness<float[]> dice(InnerProductSpace space) {
    return new Coefficient(Coefficient.Kind.DICE, space, 0);
  }

  /**
   * Returns 2 |[u, v]| / (|u|² + |v|²) · log(1 + |nip|²), which is at most log 2 (8.7, 8.25). It
   * cannot tell u from −u.
   */
  static Likeness<float[]> weightedDice(InnerProductSpace space) {
    return new Coefficient(Coefficient.Kind.WEIGHTED_DICE, space, 0);
  }

  /** Returns max(0, Re [u, v] / (|u|² + |v|² − Re [u, v])) (9.45, 9.47). */
  static Likeness<float[]> jaccard(InnerProductSpace space) {
    return new Coefficient(Coefficient.Kind.JACCARD, space, 0);
  }

  /**
   * Returns the share of the features present in either vector that are present in both (9.28). A
   * feature is present when its magnitude is above the threshold.
   */
  static Likeness<float[]> binaryJaccard(InnerProductSpace space, double threshold) {
    return new Coefficient(Coefficient.Kind.BINARY_JACCARD, space, threshold);
  }

  /** Returns f(d), a window over a distance (6.16-6.18). */
  static <P> Likeness<P> window(Window window, Distance<P> distance) {
    return new WindowedDistance<>(window, distance);
  }

  /**
   * Returns GSM(φ, η), the largest over j of min(SM(φ, ω<sub>j</sub>), SM(η, ω<sub>j</sub>))
   * (C.26). A pattern that lies between categories is not fully like itself.
   */
  static <P> Likeness<P> generalized(SimilarityMeasure<P> measure) {
    return new GeneralizedSimilarity<>(measure);
  }
}
