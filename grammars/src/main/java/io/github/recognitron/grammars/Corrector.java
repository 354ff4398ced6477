package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * An error-correcting parser, which finds the best sentence of a grammar for any string. It is
 * exact. Immutable.
 *
 * <p>Time is linear in the string for a regular grammar, and at worst cubic. The search looks only
 * at corrections near the cheapest conceivable one, and widens until it succeeds, so a string with
 * few errors is cheap.
 */
public final class Corrector {
  /** Covers the rounding of the bounds, which are kept in single precision. */
  private static final double ROUNDING = 1 + 1e-6 / 4;

  private final Layout layout;
  private final EditCosts costs;
  private final Weights weights;
  private final Outlook outlook;

  private Corrector(Grammar grammar, EditCosts costs, ToDoubleFunction<Rule> ruleCost) {
    this.costs = costs;
    layout = new Layout(grammar);
    weights = new Weights(layout, Algebra.BEST, ruleCost, terminal -> costs.cost("", terminal));
    outlook = new Outlook(weights);
  }

  /** Returns the corrector that makes the fewest edits (Suto, equations 26-30). */
  public static Corrector nearest(Grammar grammar) {
    return nearest(grammar, EditCosts.unit());
  }

  /** Returns the corrector whose edits cost least. The rules' probabilities play no part. */
  public static Corrector nearest(Grammar grammar, EditCosts costs) {
    return new Corrector(grammar, costs, rule -> 0);
  }

  /**
   * Returns the corrector that finds the likeliest parse and steps of the channel together (Suto,
   * equations 16-25). The channel's alphabet is the grammar's terminals.
   */
  public static Corrector likeliest(Grammar grammar, Channel channel) {
    return likeliest(grammar, channel.costs(Math.max(1, grammar.terminals().size())));
  }

  /** As {@link #likeliest(Grammar, Channel)}, with negative log probabilities symbol by symbol. */
  public static Corrector likeliest(Grammar grammar, EditCosts channel) {
    return new Corrector(grammar, channel, Weights::surprise);
  }

  /** Corrects text, read as {@link Grammar#split} reads it. */
  public Optional<Correction> correct(String text) {
    return correct(layout.grammar.split(text));
  }

  /**
   * Returns a best correction. There is none only if the grammar has no sentence, or if forbidden
   * edits put all of them out of reach.
   */
  public Optional<Correction> correct(Symbols string) {
    return search(string, chart -> {})
        .map(
            chart -> {
              Trace trace = Trace.of(chart, layout, string);
              return new Correction(
                  trace.parse().sentence(), trace.edits(), trace.parse(), chart.cost());
            });
  }

  /** Returns the first chart to reach the goal. The observer sees every chart that is filled. */
  Optional<Chart> search(Symbols string, Consumer<Chart> observer) {
    Reading[] input = layout.input(string, this::reading);
    float[][] remaining = outlook.of(input);
    double least = remaining[0][layout.firstState];
    for (double slack = 0; least + slack < Algebra.NEVER; ) {
      Chart chart = Chart.within(weights, input, remaining, (least + slack) * ROUNDING);
      observer.accept(chart);
      if (chart.cost() < Algebra.NEVER) {
        return Optional.of(chart);
      }
      slack = Math.max(2 * slack, chart.leastRefused() - least);
    }
    return Optional.empty();
  }

  private Reading reading(String found) {
    IntToDoubleFunction cost = terminal -> costs.cost(found, layout.terminal(terminal));
    int[] terminals =
        IntStream.range(layout.boundary + 1, layout.firstState)
            .filter(terminal -> cost.applyAsDouble(terminal) < Algebra.NEVER)
            .toArray();
    return new Reading(
        terminals, Arrays.stream(terminals).mapToDouble(cost).toArray(), costs.cost(found, ""));
  }
}
