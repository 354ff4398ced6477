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

  /** The columns before a dead end in which a quick repair may begin. */
  private static final int LOOK_BACK = 2;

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

  /** Returns a chart that holds a best correction. The observer sees it after every filling. */
  Optional<Chart> search(Symbols string, Consumer<Chart> observer) {
    Reading[] input = layout.input(string, this::reading);
    float[][] remaining = outlook.of(input);
    double least = remaining[0][layout.firstState];
    Chart chart = Chart.blank(weights, input, null);
    for (double slack = 0; least + slack < Algebra.NEVER; ) {
      double bound = (least + slack) * ROUNDING;
      chart.fill(weights, input, remaining, column -> bound);
      observer.accept(chart);
      if (chart.cost() < Algebra.NEVER) {
        return Optional.of(chart);
      }
      double next = chart.leastRefused();

      if (slack == 0 && next < Algebra.NEVER) {
        // Nothing costs less than next, so any repair at that price is a best one. Trying just the
        // dead end spares a search of all the places where, say, a bracket could be put.
        int from = chart.reached() - LOOK_BACK;
        chart.fill(weights, input, remaining, column -> column < from ? bound : next * ROUNDING);
        observer.accept(chart);
        if (chart.cost() <= next) {
          return Optional.of(chart);
        }
      }
      slack = Math.max(2 * slack, next - least);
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
