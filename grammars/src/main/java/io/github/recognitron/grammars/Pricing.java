package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One way to charge for rules and edits. All ways give a correction the same total, but the {@link
 * Outlook}'s bound is tighter under one than under another, and that decides the time of a search.
 */
final class Pricing {
  final Weights weights;
  final Outlook outlook;

  /** What every correction costs beyond what a chart counts. */
  final double prepaid;

  private final EditCosts edits;
  private final double perTerminal;

  private Pricing(
      Layout layout,
      ToDoubleFunction<Rule> ruleCost,
      EditCosts edits,
      double perTerminal,
      double prepaid) {
    this.edits = edits;
    this.perTerminal = perTerminal;
    this.prepaid = prepaid;
    weights =
        new Weights(
            layout, Algebra.BEST, ruleCost, terminal -> perTerminal + edits.cost("", terminal));
    outlook = new Outlook(weights);
  }

  /** Charges each rule its own cost. */
  static Pricing asWritten(Layout layout, ToDoubleFunction<Rule> ruleCost, EditCosts edits) {
    return new Pricing(layout, ruleCost, edits, 0, 0);
  }

  /**
   * Moves all that it can of the rules' surprise to the start and to the terminals. The outlook's
   * automaton can evade rules, as it has no stack, but it cannot evade those.
   */
  static Pricing byTerminals(Layout layout, EditCosts edits) {
    Discounts discounts = new Discounts(layout);
    double prepaid = discounts.least(Symbol.nonterminal(layout.grammar.start()));
    return new Pricing(layout, discounts::surcharge, edits, discounts.rate(), prepaid);
  }

  /** Returns what a symbol of the input may be taken for. */
  Reading reading(String found) {
    Layout layout = weights.layout;
    IntToDoubleFunction cost =
        terminal -> perTerminal + edits.cost(found, layout.terminal(terminal));
    int[] terminals =
        IntStream.range(layout.boundary + 1, layout.firstState)
            .filter(terminal -> cost.applyAsDouble(terminal) < Algebra.NEVER)
            .toArray();
    return new Reading(
        terminals, Arrays.stream(terminals).mapToDouble(cost).toArray(), edits.cost(found, ""));
  }
}
