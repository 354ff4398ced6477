package io.github.recognitron.testkit;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import java.util.List;

/** Axiom 1. */
record OperatorLaws<P>(PatternSpace<P> space, ModelOperator<P> operator, List<P> samples) {
  /** Powers of two would scale without rounding, and so hide a threshold that rounding crosses. */
  private static final double[] FACTORS = {1e-6, 0.1, 0.7, 3, 10, 1e6};

  List<Law> laws() {
    return List.of(
        new Law("axiom 1(i): T0 = 0", this::keepsZero),
        new Law("axiom 1(ii): T(aφ) = Tφ", this::ignoresScale),
        new Law("axiom 1(iii): TTφ = Tφ", this::isIdempotent),
        new Law("axiom 1(iv): T is not always 0", this::isNotAlwaysZero));
  }

  private void keepsZero() {
    P model = operator.apply(space.zero());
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
            P scaled = operator.apply(space.scale(pattern, factor));
            expectModel(pattern, scaled, "T(" + factor + "φ)");
          }
        });
  }

  private void isIdempotent() {
    Law.forEach(
        space,
        samples,
        pattern -> expectModel(pattern, operator.apply(operator.apply(pattern)), "TTφ"));
  }

  private void isNotAlwaysZero() {
    if (samples.stream().map(operator::apply).allMatch(space::isZero)) {
      throw Law.broken("Tφ = 0 for every sample, such as φ = %s", space.describe(samples.get(0)));
    }
  }

  private void expectModel(P pattern, P actual, String expression) {
    P model = operator.apply(pattern);
    if (!space.same(model, actual)) {
      throw Law.broken(
          "for φ = %s, Tφ = %s but %s = %s",
          space.describe(pattern), space.describe(model), expression, space.describe(actual));
    }
  }
}
