package io.github.recognitron.grammars;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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
  private final List<Pricing> pricings;

  private Corrector(Layout layout, Pricing... pricings) {
    this.layout = layout;
    this.pricings = List.of(pricings);
  }

  /** Returns the corrector that makes the fewest edits (Suto, equations 26-30). */
  public static Corrector nearest(Grammar grammar) {
    return nearest(grammar, EditCosts.unit());
  }

  /** Returns the corrector whose edits cost least. The rules' probabilities play no part. */
  public static Corrector nearest(Grammar grammar, EditCosts costs) {
    Layout layout = new Layout(grammar);
    return new Corrector(layout, Pricing.asWritten(layout, rule -> 0, costs));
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
    Layout layout = new Layout(grammar);
    return new Corrector(
        layout,
        Pricing.asWritten(layout, Weights::surprise, channel),
        Pricing.byTerminals(layout, channel));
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
    return correct(string, chart -> {});
  }

  /** The observer sees the chart after every filling. */
  Optional<Correction> correct(Symbols string, Consumer<Chart> observer) {
    Priced tightest =
        pricings.stream()
            .map(pricing -> Priced.of(string, pricing))
            .max(Comparator.comparingDouble(priced -> priced.pricing().prepaid + priced.least()))
            .orElseThrow();
    return search(tightest, observer)
        .map(
            chart -> {
              Trace trace = Trace.of(chart, layout, string);
              double cost = tightest.pricing().prepaid + chart.cost();
              return new Correction(trace.parse().sentence(), trace.edits(), trace.parse(), cost);
            });
  }

  /** A string under one pricing, with the least that its rest costs from each column and node. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Priced(Pricing pricing, Reading[] input, float[][] remaining) {
    static Priced of(Symbols string, Pricing pricing) {
      Reading[] input = pricing.weights.layout.input(string, pricing::reading);
      return new Priced(pricing, input, pricing.outlook.of(input));
    }

    double least() {
      return remaining[0][pricing.weights.layout.firstState];
    }
  }

  /** Returns a chart that holds a best correction. */
  private static Optional<Chart> search(Priced priced, Consumer<Chart> observer) {
    Weights weights = priced.pricing().weights;
    Reading[] input = priced.input();
    float[][] remaining = priced.remaining();
    double least = priced.least();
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
}
