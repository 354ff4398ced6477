package io.github.recognitron.grammars;

import java.util.function.ToDoubleFunction;

/**
 * One way to charge for a grammar's rules. All ways give a correction the same total, but the
 * {@link Outlook}'s bound is tighter under one than under another, and that decides the time of a
 * search.
 *
 * @param prepaid what every correction costs beyond what a chart counts
 */
record Pricing(Weights weights, Outlook outlook, double prepaid) {
  /** Charges each rule its own cost. */
  static Pricing asWritten(Layout layout, ToDoubleFunction<Rule> ruleCost, EditCosts edits) {
    return of(layout, ruleCost, edits, 0);
  }

  /**
   * Charges each rule what it adds to the cheapest derivation of its left side. A rule that only
   * leads on to another, such as {@code T -> F}, is then mostly free, so evading it gains nothing.
   */
  static Pricing bySurcharge(Layout layout, ToDoubleFunction<Rule> ruleCost, EditCosts edits) {
    Weights cheapest = new Weights(layout, Algebra.BEST, ruleCost, terminal -> 0);
    ToDoubleFunction<Symbol> least = symbol -> cheapest.empty(layout.node(symbol));
    ToDoubleFunction<Rule> surcharge =
        rule -> {
          double whole =
              ruleCost.applyAsDouble(rule) + rule.right().stream().mapToDouble(least).sum();
          return whole == Algebra.NEVER
              ? whole
              : Math.max(0, whole - least.applyAsDouble(Symbol.nonterminal(rule.left())));
        };
    return of(
        layout, surcharge, edits, least.applyAsDouble(Symbol.nonterminal(layout.grammar.start())));
  }

  private static Pricing of(
      Layout layout, ToDoubleFunction<Rule> ruleCost, EditCosts edits, double prepaid) {
    Weights weights =
        new Weights(layout, Algebra.BEST, ruleCost, terminal -> edits.cost("", terminal));
    return new Pricing(weights, new Outlook(weights), prepaid);
  }
}
