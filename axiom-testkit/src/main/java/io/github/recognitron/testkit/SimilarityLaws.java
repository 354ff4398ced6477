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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Axiom 2, and the promise that subsets and batches are scored like whole single calls. */
record SimilarityLaws<P>(
    PatternSpace<P> space,
    ModelOperator<P> operator,
    SimilarityMeasure<P> measure,
    List<P> samples) {
  /** Allows for single-precision rounding in T, magnified by a sharp measure. */
  private static final double TOLERANCE = 1e-3;

  private static final double EXACT = 1e-9;

  /** A misfit may differ by this share, as well as by the tolerance. */
  private static final double MISFIT_SHARE = 1e-2;

  List<Law> conduct() {
    CategorySet all = measure.categories().all();
    Values<Scores> scores =
        new Values<>(
            found -> Scores.of(found.toArray()).withMisfit(found.misfit()),
            (first, second) ->
                alike(first.misfit(), second.misfit())
                    && all.stream().allMatch(j -> alike(first.get(j), second.get(j))),
            found -> found + " with a misfit of " + found.misfit());
    return new ConductLaws<>(
            "SM",
            Values.of(space),
            scores,
            this::scores,
            batch -> measure.logAffinitiesOfAll(batch, Collections.nCopies(batch.size(), all)),
            Values.of(space).copies(samples))
        .laws();
  }

  private Scores scores(P pattern) {
    return measure.logAffinities(pattern, measure.categories().all());
  }

  private static boolean alike(double first, double second) {
    return Double.compare(first, second) == 0
        || Math.abs(first - second)
            <= TOLERANCE + MISFIT_SHARE * Math.min(Math.abs(first), Math.abs(second));
  }

  List<Law> laws() {
    return List.of(
        new Law("axiom 2(i): SM(ωi, ωj) = δij", this::separatesPrototypes),
        new Law("axiom 2(ii): SM lies in [0, 1] and sums to 1", this::isDistribution),
        new Law("axiom 2(iii): SM(Tφ, ·) = SM(φ, ·)", this::seesOnlyTheModel),
        new Law("SM scores subsets and batches alike", this::isConsistent),
        new Law("the misfit is a number, 0 or more", this::hasMisfit),
        new Law("the misfit depends on Tφ alone", this::judgesOnlyTheModel));
  }

  private void hasMisfit() {
    Law.forEach(
        space,
        Stream.concat(samples.stream(), Stream.of(space.zero())).toList(),
        pattern -> {
          double misfit = scores(pattern).misfit();
          if (!(misfit >= 0)) {
            throw Law.broken("for φ = %s it is %s", space.describe(pattern), misfit);
          }
        });
  }

  private void judgesOnlyTheModel() {
    List<Double> batch =
        measure
            .logAffinitiesOfAll(
                samples, Collections.nCopies(samples.size(), measure.categories().all()))
            .stream()
            .map(Scores::misfit)
            .toList();
    for (int i = 0; i < samples.size(); i++) {
      P pattern = samples.get(i);
      Map<String, Double> others = new LinkedHashMap<>();
      OperatorLaws.FACTORS.forEach(
          factor ->
              others.put("for " + factor + "φ", scores(space.scale(pattern, factor)).misfit()));
      others.put("for Tφ", scores(operator.apply(pattern)).misfit());
      others.put("in a batch", batch.get(i));
      double misfit = scores(pattern).misfit();
      others.forEach(
          (how, other) -> {
            if (!alike(misfit, other)) {
              throw Law.broken(
                  "for φ = %s it is %s, but %s it is %s",
                  space.describe(pattern), misfit, how, other);
            }
          });
    }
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
