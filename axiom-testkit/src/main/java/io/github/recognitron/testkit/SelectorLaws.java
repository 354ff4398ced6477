package io.github.recognitron.testkit;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Axiom 4. */
record SelectorLaws<P>(
    PatternSpace<P> space,
    CategorySelector<P> selector,
    SimilarityMeasure<P> measure,
    RoughClassifier<P> classifier,
    List<P> samples) {
  private static final int RANDOM_SUBSETS = 3;

  List<Law> laws() {
    return List.of(
        new Law("axiom 4(i): CSF is empty for φ = 0 or γ = ∅", this::selectsNothingFromNothing),
        new Law("axiom 4(ii-iv): CSF keeps what SM and BSC support", this::followsTheParts));
  }

  List<Law> conduct() {
    Function<P, CategorySet> select =
        pattern -> selector.select(pattern, measure.categories().all());
    return new ConductLaws<>(
            "CSF",
            Values.of(space),
            Values.<CategorySet>immutable(),
            select,
            batch -> batch.stream().map(select).toList(),
            Values.of(space).copies(samples))
        .laws();
  }

  private void selectsNothingFromNothing() {
    expect(space.zero(), measure.categories().all(), CategorySet.none());
    Law.forEach(space, samples, pattern -> expect(pattern, CategorySet.none(), CategorySet.none()));
  }

  private void followsTheParts() {
    CategorySet all = measure.categories().all();
    Law.forEach(
        space,
        samples.stream().filter(pattern -> !space.isZero(pattern)).toList(),
        pattern -> {
          Similarities similarities = measure.similarities(pattern);
          CategorySet admitted = classifier.admit(pattern);
          List<CategorySet> subsets = new ArrayList<>(Subsets.random(all.size(), RANDOM_SUBSETS));
          subsets.add(all);
          subsets.add(all.filter(k -> !admitted.contains(k)));
          for (CategorySet among : subsets) {
            boolean anyAdmitted = among.stream().anyMatch(admitted::contains);
            expect(
                pattern,
                among,
                among.filter(
                    k -> similarities.get(k) > 0 && (admitted.contains(k) || !anyAdmitted)));
          }
        });
  }

  private void expect(P pattern, CategorySet among, CategorySet expected) {
    CategorySet actual = selector.select(pattern, among);
    if (!actual.equals(expected)) {
      Categories<P> categories = measure.categories();
      throw Law.broken(
          "for φ = %s and γ = %s, CSF is %s, not %s",
          space.describe(pattern),
          categories.labels(among),
          categories.labels(actual),
          categories.labels(expected));
    }
  }
}
