package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Lower bounds on what the rest of an input costs, so that a chart can drop hopeless items early.
 *
 * <p>They come from the finite automaton that is left when a grammar forgets its stack: a finished
 * nonterminal may return to any rule that uses it. That accepts more than the grammar, so its costs
 * are never too high; for a regular grammar they are exact. One pass from the end finds them all.
 */
final class Outlook {
  private final Weights weights;
  private final Layout layout;

  /** Moves that read nothing, reversed. Vertex {@code nodes + A} is the entry of nonterminal A. */
  private final Graph moves;

  /** The states that await a terminal, or a nonterminal that only names a set of terminals. */
  private final int[] readers;

  /** The opening states of the rules of such nonterminals, which need no return. */
  private final int[] lexicalRules;

  Outlook(Weights weights) {
    this.weights = weights;
    layout = weights.layout;
    boolean[] isPhrase = layout.isPhrase;
    moves = new Graph(layout.nodes + layout.boundary);
    for (int state = layout.firstState; state < layout.nodes; state++) {
      int symbol = layout.awaited[state];
      if (layout.opensRule(state)) {
        moves.add(state, layout.nodes + layout.owner[state], 0);
      }
      if (symbol == Layout.NONE) {
        moves.add(layout.owner[state], state, due(state));
        continue;
      }
      moves.add(state + 1, symbol, due(state));
      if (isPhrase[symbol]) {
        moves.add(layout.nodes + symbol, state, 0);
      } else {
        moves.add(state + 1, state, due(state) + weights.empty(symbol));
      }
    }
    readers = states(s -> layout.awaited[s] != Layout.NONE && !isPhrase[layout.awaited[s]]);
    lexicalRules = states(s -> layout.opensRule(s) && !isPhrase[layout.owner[s]]);
  }

  private int[] states(IntPredicate test) {
    return IntStream.range(layout.firstState, layout.nodes).filter(test).toArray();
  }

  /** Returns the cost of the state's rule if moving on from it passes the first symbol, else 0. */
  private double due(int state) {
    return layout.opensRule(state) ? weights.empty(state) : 0;
  }

  /** Returns, for each column and node, at most the cost of going on from there to the end. */
  float[][] of(Reading[] input) {
    Chart.checkRoom((input.length + 1L) * layout.nodes);
    float[][] outlook = new float[input.length + 1][layout.nodes];
    double[] here = new double[moves.size()];
    double[] later = new double[moves.size()];
    double[] symbolCosts = new double[layout.firstState];
    Heap heap = new Heap();
    for (int column = input.length; column >= 0; column--) {
      Arrays.fill(here, Algebra.NEVER);
      if (column == input.length) {
        here[Layout.ROOT] = 0;
      } else {
        read(input[column], symbolCosts, later, here);
      }
      moves.relax(here, heap);
      for (int node = 0; node < layout.nodes; node++) {
        float rounded = (float) here[node];
        outlook[column][node] = rounded > here[node] ? Math.nextDown(rounded) : rounded;
      }
      double[] spare = later;
      later = here;
      here = spare;
    }
    return outlook;
  }

  private void read(Reading reading, double[] symbolCosts, double[] later, double[] here) {
    Arrays.fill(symbolCosts, Algebra.NEVER);
    for (int t = 0; t < reading.terminals.length; t++) {
      symbolCosts[reading.terminals[t]] = reading.costs[t];
    }
    for (int state : lexicalRules) {
      double cost = due(state) + symbolCosts[layout.awaited[state]];
      symbolCosts[layout.owner[state]] = Math.min(symbolCosts[layout.owner[state]], cost);
    }
    for (int state : readers) {
      here[state] = due(state) + symbolCosts[layout.awaited[state]] + later[state + 1];
    }
    for (int state = layout.firstState; state < layout.nodes; state++) {
      double skipped = reading.skip + later[state];
      if (skipped < here[state]
          && layout.awaited[state] != Layout.NONE
          && !layout.opensRule(state)) {
        here[state] = skipped;
      }
    }
  }
}
