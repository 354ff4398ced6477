package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** A grammar priced in one algebra: all that its charts share, whatever their input. */
final class Weights {
  final Layout layout;
  final Algebra algebra;

  /** What each node costs over the empty span. For a state that opens a rule, the rule's cost. */
  final Items empties;

  /** From each nonterminal to those that can begin it, at the cost of what is left out before. */
  final Graph corners;

  /** Prices each usable rule, and the absence of each terminal from the input. */
  Weights(
      Layout layout,
      Algebra algebra,
      ToDoubleFunction<Rule> ruleCost,
      ToDoubleFunction<String> absenceCost) {
    this.layout = layout;
    this.algebra = algebra;
    double[] seeds = new double[layout.nodes];
    Arrays.fill(seeds, Algebra.NEVER);
    seeds[Layout.NOTHING] = 0;
    seeds[layout.firstState] = 0;
    for (int node = layout.boundary + 1; node < layout.nodes; node++) {
      if (layout.isTerminal(node)) {
        seeds[node] = absenceCost.applyAsDouble(layout.terminal(node));
      } else if (layout.opensRule(node) && layout.rule[node] != Layout.NONE) {
        Rule rule = layout.grammar.rules().get(layout.rule[node]);
        seeds[node] = rule.probability() > 0 ? ruleCost.applyAsDouble(rule) : Algebra.NEVER;
      }
    }
    empties = Chart.empties(layout, algebra, seeds);
    corners = new Graph(layout.boundary);
    for (int state = layout.firstState; state < layout.nodes; state++) {
      int symbol = layout.awaited[state];
      if (symbol != Layout.NONE && symbol < layout.boundary && empty(state) < Algebra.NEVER) {
        // A rule's own cost falls due after its first symbol, where the Outlook also counts it.
        double before = layout.opensRule(state) ? 0 : Math.max(0, empty(state));
        corners.add(layout.owner[state], symbol, before);
      }
    }
  }

  static double surprise(Rule rule) {
    return 0 - Math.log(rule.probability());
  }

  double empty(int node) {
    return empties.cost[node];
  }
}
