package io.github.recognitron.testkit;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Axiom 2, and the promise that subsets and batches are scored like whole single calls. */
record SimilarityLaws<P>(
    PatternSpace<P> space,
    ModelOperator<P> operator,
    SimilarityMeasure<P> measure,
    List<P> samples) {
  /** Allows for single-precision rounding in T, magnified by a sharp measure. */
  private static final double TOLERANCE = 1e-3;

  private static final double EXACT = 1e-9;

  List<Law> laws() {
    return List.of(
        new Law("axiom 2(i): SM(ωi, ωj) = δij", this::separatesPrototypes),
        new Law("axiom 2(ii): SM lies in [0, 1] and sums to 1", this::isDistribution),
        new Law("axiom 2(iii): SM(Tφ, ·) = SM(φ, ·)", this::seesOnlyTheModel),
        new Law("SM scores subsets and batches alike", this::isConsistent));
  }

  private void separatesPrototypes() {
    Categories<P> categories = measure.categories();
    for (int i = 0; i < categories.size(); i++) {
      Similarities found = measure.similarities(categories.prototype(i));
      for (int j = 0; j < categories.size(); j++) {
        if (!found.hasEvidence() || !(Math.abs(found.get(j) - (i == j ? 1 : 0)) <= EXACT)) {
          throw Law.broken(
              "the prototype of '%s', %s, has similarity %s to '%s'%s",
              categories.label(i),
              space.describe(categories.prototype(i)),
              found.get(j),
              categories.label(j),
              found.hasEvidence() ? "" : ", from the priors alone");
        }
      }
    }
  }

  private void isDistribution() {
    List<P> patterns = new ArrayList<>(samples);
    patterns.add(space.zero());
    Law.forEach(
        space,
        patterns,
        pattern -> {
          double[] values = measure.similarities(pattern).toArray();
          if (values.length != measure.categories().size()
              || !Arrays.stream(values).allMatch(value -> value >= 0 && value <= 1)
              || Math.abs(Arrays.stream(values).sum() - 1) > EXACT) {
            throw Law.broken(
                "for φ = %s, SM = %s", space.describe(pattern), Arrays.toString(values));
          }
        });
  }

  private void seesOnlyTheModel() {
    Law.forEach(
        space,
        samples,
        pattern ->
            expect(
                pattern,
                measure.similarities(pattern),
                measure.similarities(operator.apply(pattern)),
                "for Tφ"));
  }

  private void isConsistent() {
    Categories<P> categories = measure.categories();
    List<CategorySet> subsets = Subsets.random(categories.size(), samples.size());
    List<Scores> batch = measure.logAffinitiesOfAll(samples, subsets);
    for (int i = 0; i < samples.size(); i++) {
      P pattern = samples.get(i);
      CategorySet among = subsets.get(i);
      Similarities whole =
          Similarities.of(measure.logAffinities(pattern, categories.all()), among, categories);
      Scores alone = measure.logAffinities(pattern, among);
      String subset = "scored among " + categories.labels(among);
      expect(pattern, whole, Similarities.of(alone, among, categories), subset);
      expect(pattern, whole, Similarities.of(batch.get(i), among, categories), "in a batch");
    }
  }

  private void expect(P pattern, Similarities expected, Similarities actual, String how) {
    for (int j = 0; j < expected.size(); j++) {
      if (!(Math.abs(expected.get(j) - actual.get(j)) <= TOLERANCE)) {
        throw Law.broken(
            "for φ = %s, the similarity to '%s' is %s, but %s it is %s",
            space.describe(pattern),
            measure.categories().label(j),
            expected.get(j),
            how,
            actual.get(j));
      }
    }
  }
}
