package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;

/**
 * Every way in which each item of a chart was made, from which follows how often rules are used.
 */
final class Forest {
  private static final int MOST_WAYS = 1 << 25;
  private static final double NEGLIGIBLE = 1e-13;

  /** Reached only by cycles whose expected number of turns is in the thousands. */
  private static final int MOST_SWEEPS = 100_000;

  private final Ints firstWay = new Ints();
  private final Ints nextWay = new Ints();
  private final Ints lefts = new Ints();
  private final Ints rights = new Ints();
  private final Ints members = new Ints();
  private final Ints cellStarts = new Ints();

  /** Starts a cell, whose items are made from its own and from those of earlier cells. */
  void beginCell() {
    cellStarts.add(members.size());
  }

  void addToCell(int item) {
    members.add(item);
    makeRoom(item);
  }

  void add(int made, int left, int right) {
    if (lefts.size() == MOST_WAYS) {
      throw Require.failure("the string is too ambiguous to learn from: over %d steps", MOST_WAYS);
    }
    makeRoom(made);
    nextWay.add(firstWay.get(made));
    firstWay.set(made, lefts.size());
    lefts.add(left);
    rights.add(right);
  }

  private void makeRoom(int item) {
    while (firstWay.size() <= item) {
      firstWay.add(-1);
    }
  }

  /** Returns the expected uses of each rule, by letting one use of the goal flow down. */
  double[] ruleUses(Chart chart, Layout layout) {
    double[] flow = new double[chart.items().size];
    flow[chart.goal()] = 1;
    int end = members.size();
    for (int cell = cellStarts.size() - 1; cell >= 0; cell--) {
      int sweeps = 0;
      while (sweeps < MOST_SWEEPS && drain(cellStarts.get(cell), end, flow, chart.items().cost)) {
        sweeps++;
      }
      end = cellStarts.get(cell);
    }
    double[] uses = new double[layout.grammar.rules().size()];
    for (int state = layout.firstState + 1; state < layout.nodes; state++) {
      if (layout.opensRule(state)) {
        uses[layout.rule[state]] = flow[state];
      }
    }
    return uses;
  }

  /** Shares each member's flow among its ways, and returns whether enough moved to go on. */
  private boolean drain(int from, int to, double[] flow, double[] costs) {
    boolean moved = false;
    for (int m = from; m < to; m++) {
      int item = members.get(m);
      double amount = flow[item];
      if (amount > 0 && firstWay.get(item) >= 0) {
        moved |= amount > NEGLIGIBLE;
        flow[item] = 0;
        for (int way = firstWay.get(item); way >= 0; way = nextWay.get(way)) {
          int left = lefts.get(way);
          int right = rights.get(way);
          double share = amount * Math.exp(costs[item] - costs[left] - costs[right]);
          flow[left] += share;
          flow[right] += share;
        }
      }
    }
    return moved;
  }
}
