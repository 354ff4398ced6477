package io.github.recognitron.testkit;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import java.util.List;
import java.util.function.BiPredicate;

/** Axiom 3, and the promise that batches are judged like single calls. */
record ClassifierLaws<P>(
    PatternSpace<P> space,
    ModelOperator<P> operator,
    RoughClassifier<P> classifier,
    Categories<P> categories,
    List<P> samples) {

  List<Law> laws() {
    return List.of(
        new Law("axiom 3(i): BSC(ωj, j) = 1", this::admitsOwnPrototype),
        new Law("axiom 3(ii): BSC(Tφ, ·) = BSC(φ, ·)", this::seesOnlyTheModel),
        new Law("BSC judges batches alike", this::isConsistent));
  }

  List<Law> conduct() {
    return new ConductLaws<>(
            "BSC",
            Values.of(space),
            Values.<CategorySet>immutable(),
            classifier::admit,
            classifier::admitAll,
            Values.of(space).copies(samples))
        .laws();
  }

  Law mutualExclusion() {
    return new Law(
        "mutual exclusion: BSC(ωi, j) = 0 for i ≠ j",
        () -> checkPrototypes((j, admitted) -> admitted.filter(k -> k != j).isEmpty()));
  }

  private void admitsOwnPrototype() {
    checkPrototypes((j, admitted) -> admitted.contains(j));
  }

  private void checkPrototypes(BiPredicate<Integer, CategorySet> holds) {
    for (int j = 0; j < categories.size(); j++) {
      CategorySet admitted = classifier.admit(categories.prototype(j));
      if (!holds.test(j, admitted)) {
        throw Law.broken(
            "the prototype of '%s', %s, is admitted to %s",
            categories.label(j),
            space.describe(categories.prototype(j)),
            categories.labels(admitted));
      }
    }
  }

  private void seesOnlyTheModel() {
    Law.forEach(
        space,
        samples,
        pattern -> expect(pattern, classifier.admit(operator.apply(pattern)), "its model"));
  }

  private void isConsistent() {
    List<CategorySet> batch = classifier.admitAll(samples);
    for (int i = 0; i < samples.size(); i++) {
      expect(samples.get(i), batch.get(i), "in a batch");
    }
  }

  private void expect(P pattern, CategorySet actual, String how) {
    CategorySet expected = classifier.admit(pattern);
    if (!expected.equals(actual)) {
      throw Law.broken(
          "φ = %s is admitted to %s, but %s to %s",
          space.describe(pattern), categories.labels(expected), how, categories.labels(actual));
    }
  }
}
