package io.github.recognitron.similarity;

import static io.github.recognitron.similarity.Fixtures.UNIT;
import static io.github.recognitron.similarity.Fixtures.categories;
import static io.github.recognitron.similarity.Fixtures.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.recall.RecallEngine;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  private static final InnerProductSpace PLANE = InnerProductSpace.real(2);
  private static final Distance<float[]> EUCLIDEAN = Distances.euclidean(PLANE);
  private static final Exemplars<float[], float[]> AXES =
      Exemplars.of(PLANE, UNIT, categories(v(1, 0), v(0, 2)));

  /** Its model is (0.8, 0.6), at squared distances 0.4 and 0.8 from the axes. */
  private static final float[] QUERY = v(4, 3);

  private static void assertShares(
      SimilarityMeasure<float[]> measure, double first, double second) {
    assertThat(measure.similarities(QUERY).get(0))
        .isCloseTo(first / (first + second), within(2e-4));
  }

  @Test
  void inverseDistanceTakesAShapingForEachCategoryAndReportsTheNearest() {
    var measure = Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.linear(3), Shaping.power(1, 2));
    assertShares(measure, 1 / (3 * Math.sqrt(0.4)), 1 / 0.8);
    assertThat(measure.logAffinities(QUERY, CategorySet.all(2)).misfit())
        .isCloseTo(Math.sqrt(0.4), within(1e-6));
  }

  @Test
  void theRelativeCosineDividesByTheLargestDistance() {
    assertShares(
        Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.relativeCosine(0.5)),
        1 / (1 - Math.cos(Math.PI / 4 * Math.sqrt(0.5))),
        1 / (1 - Math.cos(Math.PI / 4)));
  }

  @Test
  void theInnerProductShapesTheOdds() {
    assertShares(Measures.innerProduct(AXES, PLANE), 16 / 9.0, 9 / 16.0);
    var steep = Measures.innerProduct(AXES, PLANE, Shaping.exponential(1));
    assertShares(steep, Math.expm1(16 / 9.0), Math.expm1(9 / 16.0));
    assertThat(steep.similarities(v(1, 0.001)).toArray()).containsExactly(1, 0);
  }

  @Test
  void coefficientsRampBetweenTheirThresholds() {
    assertShares(
        Measures.coefficient(AXES, Likeness.jaccard(PLANE), Thresholds.of(0.2, 0.7, Ramp.SQUARE)),
        Math.pow(0.8 / 1.2 - 0.2, 2),
        Math.pow(0.6 / 1.4 - 0.2, 2));
  }

  @Test
  void boostingAddsWhatExceedsTheRivalsLikeness() {
    var base = Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.power(1, 2));
    assertShares(
        Measures.boosted(base, AXES, List.of(Likeness.squaredCosine(PLANE))),
        2 / 3.0 + 0.64,
        1 / 3.0 + 0.36);
    // Design 4 with a = 1: the example (0.6, 0.8) of 'b' lies at squared distances 0.08 and 0.8.
    var more = Exemplars.of(PLANE, UNIT, AXES.categories(), List.of(List.of(), List.of(v(3, 4))));
    var gaussian = Likeness.window(Window.gaussian(Math.sqrt(0.5)), EUCLIDEAN);
    assertShares(
        Measures.boosted(base, more, List.of(gaussian)),
        2 / 3.0 + Math.exp(-0.4) - Math.exp(-0.8),
        1 / 3.0 + Math.exp(-0.08) - Math.exp(-0.8));
  }

  @Test
  void theGeneralizedSimilarityIsTheLargestSharedShare() {
    var gsm = Likeness.generalized(Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.power(1, 2)));
    assertThat(gsm.between(QUERY, v(3, 4))).isCloseTo(1 / 3.0, within(1e-6));
    assertThat(gsm.between(QUERY, QUERY)).isCloseTo(2 / 3.0, within(1e-6));
  }

  @Test
  void exactMatchesShareTheWholeWeight() {
    var zones = Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.piecewise(1, 1, 2));
    assertThat(zones.similarities(QUERY).toArray()).containsExactly(0.5, 0.5);
  }

  @Test
  void aPatternLikeNothingGetsThePriorsAsNoEvidence() {
    var space = InnerProductSpace.real(3);
    var known =
        Exemplars.of(
            space,
            UNIT,
            Categories.of(List.of("a", "b"), List.of(v(1, 0, 0), v(0, 1, 0)), new double[] {1, 3}));
    var narrow = Likeness.window(Window.linear(0, 0.5), Distances.euclidean(space));
    for (var measure :
        List.of(
            Measures.parzen(known, narrow),
            Measures.parzenMaximum(known, narrow),
            Measures.innerProduct(known, space),
            Measures.coefficient(known, Likeness.weightedDice(space)),
            Measures.inverseDistance(
                known, Distances.negativeLog(Likeness.squaredCosine(space))))) {
      Similarities found = measure.similarities(v(0, 0, 1));
      assertThat(found.hasEvidence()).isFalse();
      assertThat(found.toArray()).containsExactly(0.25, 0.75);
    }
  }

  @Test
  void aFailedPreconditionNamesTheCategories() {
    var opposed = Exemplars.of(PLANE, UNIT, categories(v(0, 1), v(1, 3), v(-0.7, -2.1)));
    refused(() -> Measures.innerProduct(opposed, PLANE), "'b' from 'c'");
    refused(() -> Measures.coefficient(opposed, Likeness.weightedDice(PLANE)), "'b' from 'c'");
    refused(() -> Measures.parzen(opposed, Likeness.squaredCosine(PLANE)), "'b' from 'c'");
    refused(
        () -> Measures.inverseDistance(AXES, EUCLIDEAN, Shaping.piecewise(1, 1.5, 2)),
        "'a' from 'b'");
    refused(
        () ->
            Measures.coefficient(
                AXES, Likeness.weightedDice(PLANE), Thresholds.of(0, 0.9, Ramp.LINEAR)),
        "'a' from 'b'");
    refused(() -> Measures.innerProduct(AXES, PLANE, Shaping.saturating(1)), "grow without bound");
    refused(
        () ->
            Measures.boosted(
                Measures.innerProduct(AXES, PLANE), UNIT, (model, among) -> Scores.of(1, 0)),
        "'a' is 1.00000 at the prototype of 'b'");
  }

  @Test
  void prototypesAreCentralExamplesThatNoOtherCategoryShares() {
    var set =
        TrainingSet.of(
            List.of(
                Example.of(v(1, 0), "a"),
                Example.of(v(2, 1), "a"),
                Example.of(v(1, 1), "a"),
                Example.of(v(2, 1), "b"),
                Example.of(v(0, 1), "b"),
                Example.of(v(-1, 1), "b")));
    var known = Exemplars.of(PLANE, UNIT, set, EUCLIDEAN);
    assertThat(known.categories().prototypes()).containsExactly(v(1, 1), v(0, 1));
    assertThat(Measures.inverseDistance(known, EUCLIDEAN).similarities(v(2, 1)).toArray())
        .containsExactly(0.5, 0.5);
  }

  @Test
  void oneCategoryWithOneExampleIsEnough() {
    var known =
        Exemplars.of(PLANE, UNIT, TrainingSet.of(List.of(Example.of(v(1, 0), "a"))), EUCLIDEAN);
    for (var measure :
        List.of(
            Measures.inverseDistance(known, EUCLIDEAN),
            Measures.parzen(known, Likeness.window(Window.gaussian(0.1), EUCLIDEAN)))) {
      assertThat(RecallEngine.of(PLANE, UNIT, measure).recall(QUERY).label()).contains("a");
    }
  }

  @Test
  void retrievalOrdersByDistanceThenPosition() throws IOException {
    var built = Retrieval.of(List.of(v(0, 1), v(3, 4), v(2, 0), v(8, 6), v(1, 0)), UNIT, EUCLIDEAN);
    Retrieval<float[]> store = Fixtures.reloaded(built, Retrieval.class);
    assertThat(store.nearest(QUERY, 3)).map(Retrieval.Match::index).containsExactly(3, 1, 2);
    assertThat(store.nearest(QUERY, 9)).map(Retrieval.Match::index).containsExactly(3, 1, 2, 4, 0);
    assertThat(store.nearest(QUERY, 0)).isEmpty();
    assertThat(store.within(QUERY, 0.3))
        .map(Retrieval.Match::pattern)
        .containsExactly(v(8, 6), v(3, 4));
    var byHeight = Retrieval.of(List.of(v(1, 0), v(-4, 3)), UNIT, p -> v(0, p[1]), EUCLIDEAN);
    assertThat(byHeight.within(QUERY, 0)).map(Retrieval.Match::index).containsExactly(1);
  }

  private static void refused(Runnable action, String message) {
    assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(message);
  }
}
