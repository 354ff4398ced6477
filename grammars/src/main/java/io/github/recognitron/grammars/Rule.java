package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A rewriting rule, with the probability that it is chosen for its left side. A rule of probability
 * 0 is never used.
 */
public record Rule(String left, List<Symbol> right, double probability) {
  public Rule {
    right = List.copyOf(right);
    Require.that(!left.isEmpty(), "a rule needs a left side");
    Require.that(
        probability >= 0 && probability <= 1,
        "a probability must be from 0 to 1, not %s",
        probability);
  }

  Rule withProbability(double probability) {
    return new Rule(left, right, probability);
  }

  /** Returns the rule without its probability, as in {@code A -> 'c' B}. */
  @Override
  public String toString() {
    return left + " ->" + right.stream().map(symbol -> " " + symbol).collect(Collectors.joining());
  }
}
