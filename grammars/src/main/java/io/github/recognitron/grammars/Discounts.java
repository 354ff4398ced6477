package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.List;

/**
 * The least that each symbol's derivations cost, when every terminal in them earns back a rate. The
 * rate is about the highest at which a derivation cannot grow ever cheaper.
 */
final class Discounts {
  private static final double HIGHEST_RATE = 16;
  private static final int HALVINGS = 18;

  /** Costs that still fall after so many rounds are taken to fall for ever. */
  private static final int MOST_ROUNDS = 32;

  /** Lower costs, which a huge sentence can earn, would leave a sum too few digits. */
  private static final double LOWEST = -1e4;

  private final Layout layout;
  private final double[] ruleCosts;
  private final int[] lefts;
  private final int[][] rights;
  private double[] least;
  private double rate;

  Discounts(Layout layout) {
    List<Rule> rules = layout.grammar.rules();
    this.layout = layout;
    ruleCosts = rules.stream().mapToDouble(Weights::surprise).toArray();
    lefts = rules.stream().mapToInt(rule -> layout.node(Symbol.nonterminal(rule.left()))).toArray();
    rights =
        rules.stream()
            .map(rule -> rule.right().stream().mapToInt(layout::node).toArray())
            .toArray(int[][]::new);
    least =
        Arrays.copyOf(
            new Weights(layout, Algebra.BEST, Weights::surprise, terminal -> 0).empties.cost,
            layout.firstState);
    for (int k = 1; k <= HALVINGS; k++) {
      tryRate(rate + Math.scalb(HIGHEST_RATE, -k));
    }
  }

  private void tryRate(double higher) {
    double[] costs = least.clone();
    Arrays.fill(costs, layout.boundary, costs.length, -higher);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (!lower(costs)) {
        if (Arrays.stream(costs).allMatch(cost -> cost > LOWEST)) {
          least = costs;
          rate = higher;
        }
        return;
      }
    }
  }

  /** Lowers each left side's cost to those of its rules, and returns whether any fell. */
  private boolean lower(double[] costs) {
    boolean fell = false;
    for (int r = lefts.length - 1; r >= 0; r--) {
      double whole = ruleCosts[r];
      for (int symbol : rights[r]) {
        whole += costs[symbol];
      }
      if (whole < costs[lefts[r]]) {
        costs[lefts[r]] = whole;
        fell = true;
      }
    }
    return fell;
  }

  double rate() {
    return rate;
  }

  double least(Symbol symbol) {
    return least[layout.node(symbol)];
  }

  /** Returns how much dearer a rule is than the cheapest for its left side. */
  double surcharge(Rule rule) {
    double whole = Weights.surprise(rule) + rule.right().stream().mapToDouble(this::least).sum();
    return whole == Algebra.NEVER
        ? whole
        : Math.max(0, whole - least(Symbol.nonterminal(rule.left())));
  }
}
