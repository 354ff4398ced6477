package io.github.recognitron.testkit;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import java.util.List;
import java.util.stream.Stream;

/** Axiom 1, and the promise that batches are treated like single calls. */
record OperatorLaws<P>(PatternSpace<P> space, ModelOperator<P> operator, List<P> samples) {
  /** Powers of two would scale without rounding, and so hide a threshold that rounding crosses. */
  static final List<Double> FACTORS = List.of(1e-6, 0.1, 0.7, 3.0, 10.0, 1e6);

  List<Law> laws() {
    return Stream.concat(
            Stream.of(
                new Law("axiom 1(i): T0 = 0", this::keepsZero),
                new Law("axiom 1(ii): T(aφ) = Tφ", this::ignoresScale),
                new Law("axiom 1(iii): TTφ = Tφ", this::isIdempotent),
                new Law("axiom 1(iv): T is not always 0", this::isNotAlwaysZero),
                new Law("T treats batches alike", this::isConsistent)),
            new ConductLaws<>(
                    "T",
                    Values.of(space),
                    Values.of(space),
                    operator::apply,
                    operator::applyAll,
                    samples)
                .laws().stream())
        .toList();
  }

  /** Copies, so that a T that works in place or reuses an array cannot hide a broken axiom. */
  private P model(P pattern) {
    Values<P> values = Values.of(space);
    return values.copy(operator.apply(values.copy(pattern)));
  }

  private void isConsistent() {
    List<P> batch = Values.of(space).copies(operator.applyAll(Values.of(space).copies(samples)));
    if (batch.size() != samples.size()) {
      throw Law.broken("%d patterns gave %d models", samples.size(), batch.size());
    }
    for (int i = 0; i < batch.size(); i++) {
      expectModel(samples.get(i), batch.get(i), "in a batch it");
    }
  }

  private void keepsZero() {
    P model = model(space.zero());
    if (!space.isZero(model)) {
      throw Law.broken("T0 = %s", space.describe(model));
    }
  }

  private void ignoresScale() {
    Law.forEach(
        space,
        samples,
        pattern -> {
          for (double factor : FACTORS) {
            P scaled = model(space.scale(pattern, factor));
            expectModel(pattern, scaled, "T(" + factor + "φ)");
          }
        });
  }

  private void isIdempotent() {
    Law.forEach(space, samples, pattern -> expectModel(pattern, model(model(pattern)), "TTφ"));
  }

  private void isNotAlwaysZero() {
    if (samples.stream().map(this::model).allMatch(space::isZero)) {
      throw Law.broken("Tφ = 0 for every sample, such as φ = %s", space.describe(samples.get(0)));
    }
  }

  private void expectModel(P pattern, P actual, String expression) {
    P model = model(pattern);
    if (!space.same(model, actual)) {
      throw Law.broken(
          "for φ = %s, Tφ = %s but %s = %s",
          space.describe(pattern), space.describe(model), expression, space.describe(actual));
    }
  }
}
