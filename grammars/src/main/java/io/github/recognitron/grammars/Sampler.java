package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws leftmost derivations, and starts again when one grows too long or cannot end. */
final class Sampler {
  private static final int MOST_STEPS = 10_000_000;

  private Sampler() {}

  static Parse draw(Grammar grammar, RandomGenerator random, int longest) {
    Require.that(longest >= 0, "a length cannot be %d", longest);
    // Empty rules let a derivation grow for ever while its sentence does not.
    long mostRules = Math.min(MOST_STEPS, 10_000 + grammar.rules().size() + 100L * longest);
    for (long steps = 0; steps < MOST_STEPS; ) {
      List<Rule> rules = new ArrayList<>();
      Deque<String> pending = new ArrayDeque<>(List.of(grammar.start()));
      long length = 0;
      while (length <= longest
          && rules.size() < mostRules
          && !pending.isEmpty()
          && !grammar.rules(pending.element()).isEmpty()) {
        Rule rule = choose(grammar.rules(pending.pop()), random);
        rules.add(rule);
        steps += 1 + rule.right().size();
        for (int k = rule.right().size() - 1; k >= 0; k--) {
          Symbol symbol = rule.right().get(k);
          if (symbol.isTerminal()) {
            length++;
          } else {
            pending.push(symbol.name());
          }
        }
      }
      if (pending.isEmpty() && length <= longest) {
        return new Parse(rules);
      }
    }
    throw Require.failure("no sentence of at most %d symbols was drawn", longest);
  }

  private static Rule choose(List<Rule> rules, RandomGenerator random) {
    // Probabilities as written may sum to a little less than 1.
    while (true) {
      double rest = random.nextDouble();
      for (Rule rule : rules) {
        rest -= rule.probability();
        if (rest < 0) {
          return rule;
        }
      }
    }
  }
}
