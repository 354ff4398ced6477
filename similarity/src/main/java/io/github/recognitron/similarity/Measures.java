package io.github.recognitron.similarity;

import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.measures.BoostedSimilarity;
import io.github.recognitron.similarity.measures.DistanceSimilarity;
import io.github.recognitron.similarity.measures.LikestExample;
import io.github.recognitron.similarity.measures.ParzenPosterior;
import io.github.recognitron.similarity.measures.ThresholdedSimilarity;
import java.util.List;

/**
 * Suzuki's similarity measures. Each meets axiom 2, or is refused when it is built with a message
 * that names the categories it cannot separate. Each can be saved if its ingredients can.
 *
 * <p>Where a method takes several shapings or thresholds, give one for all categories or one for
 * each. A pattern with no affinity for any category gets the priors, marked as no evidence.
 */
public final class Measures {
  private Measures() {}

  /**
   * Returns SM ∝ 1 / g<sub>j</sub>(d<sub>j</sub>), where d<sub>j</sub> is the distance to the
   * category's nearest example (7.10, B.9, B.29, C.15). The misfit is the least d<sub>j</sub>.
   *
   * @param shapings g<sub>j</sub>; with none, g(u) = u
   */
  public static <P, F> SimilarityMeasure<P> inverseDistance(
      Exemplars<P, F> exemplars, Distance<F> distance, Shaping... shapings) {
    return new DistanceSimilarity<>(exemplars, distance, orLinear(shapings), false);
  }

  /**
   * Returns SM ∝ g<sub>j</sub>(|nip|² / (1 − |nip|²)) for the category's nearest example (9.3,
   * 9.19). The misfit is the least 1 − |nip|².
   *
   * @param shapings g<sub>j</sub>, which must grow without bound; with none, g(u) = u
   */
  public static <P> SimilarityMeasure<P> innerProduct(
      Exemplars<P, float[]> exemplars, InnerProductSpace space, Shaping... shapings) {
    Distance<float[]> distance = Distances.complement(Likeness.squaredCosine(space));
    return new DistanceSimilarity<>(exemplars, distance, orLinear(shapings), true);
  }

  /**
   * Returns the thresholded posterior of Parzen's estimate, the mean of the kernel over a
   * category's examples (6.25, 6.37, 6.51). The misfit is −log p(Tφ).
   *
   * <p>A Gaussian window over the Euclidean distance runs on the matrix kernels, fastest in
   * batches.
   *
   * @param thresholds with none, the widest with a linear ramp
   */
  public static <P, F> SimilarityMeasure<P> parzen(
      Exemplars<P, F> exemplars, Likeness<F> kernel, Thresholds... thresholds) {
    return thresholded(new ParzenPosterior<>(exemplars, kernel, false), exemplars, thresholds);
  }

  /** Returns {@link #parzen} with Suzuki's estimate, the largest kernel value (6.38, 6.40). */
  public static <P, F> SimilarityMeasure<P> parzenMaximum(
      Exemplars<P, F> exemplars, Likeness<F> kernel, Thresholds... thresholds) {
    return thresholded(new ParzenPosterior<>(exemplars, kernel, true), exemplars, thresholds);
  }

  /**
   * Returns the thresholded likeness to the category's likest example: the Dice and Jaccard
   * measures (8.17, 9.38). The misfit is 1 less the largest likeness.
   *
   * <p>A pattern that is less like every category than that category's nearest rival is gives no
   * evidence. That is common when prototypes lie close together.
   *
   * @param thresholds with none, the widest with a linear ramp
   */
  public static <P, F> SimilarityMeasure<P> coefficient(
      Exemplars<P, F> exemplars, Likeness<F> likeness, Thresholds... thresholds) {
    return thresholded(
        new LikestExample<>(exemplars, List.of(likeness), false), exemplars, thresholds);
  }

  /**
   * Returns SM ∝ SM′ + max(g<sub>j</sub>, 0) (7.22), with the misfit of SM′. No g<sub>j</sub> may
   * be positive at another category's prototype (7.21).
   */
  public static <P> SimilarityMeasure<P> boosted(
      SimilarityMeasure<P> measure, ModelOperator<P> operator, Discriminant<P> boost) {
    return new BoostedSimilarity<>(measure, operator, boost);
  }

  /**
   * Boosts a measure by the paper's four designs: g<sub>j</sub> is the likeness to the category's
   * likest example, less the largest that any other category's example reaches (7.26, 7.27).
   * Building it compares every pair of examples.
   *
   * <p>Designs 1 and 3 use {@link Likeness#squaredCosine}; 2 and 4 use a Gaussian window with
   * a<sub>j</sub> = 1 / 2σ². Designs 1 and 2 have prototypes alone.
   *
   * @param likenesses one for all categories, or one for each
   */
  public static <P, F> SimilarityMeasure<P> boosted(
      SimilarityMeasure<P> measure, Exemplars<P, F> exemplars, List<Likeness<F>> likenesses) {
    List<String> labels = exemplars.categories().labels();
    Require.that(
        labels.equals(measure.categories().labels()),
        "the measure has the categories %s, but the exemplars have %s",
        measure.categories().labels(),
        labels);
    return boosted(measure, exemplars.operator(), new LikestExample<>(exemplars, likenesses, true));
  }

  private static <P> SimilarityMeasure<P> thresholded(
      Discriminant<P> scorer, Exemplars<P, ?> exemplars, Thresholds[] thresholds) {
    return new ThresholdedSimilarity<>(
        exemplars,
        scorer,
        thresholds.length == 0 ? List.of(Thresholds.widest(Ramp.LINEAR)) : List.of(thresholds));
  }

  private static List<Shaping> orLinear(Shaping[] shapings) {
    return shapings.length == 0 ? List.of(Shaping.linear(1)) : List.of(shapings);
  }
}
