package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Earley's chart over an {@link Algebra}, on the grammar as written. Exact parsing and correction
 * differ only in their costs: a terminal may be read as another, may span nothing, or an unfinished
 * rule may pass over a symbol.
 *
 * <p>A <i>cell</i> holds the items of one span. Columns are filled from left to right, and the
 * cells of a column from the shortest span to the longest. Empty and unit rules make items within
 * one cell, perhaps in a cycle, so a cell passes its gains round until they make no difference.
 *
 * <p>A symbol that is passed over joins the rule that awaits a terminal after it, or else the
 * phrase after it, which spares a phrase from meeting every earlier start of its rule. Those before
 * the whole sentence join its first terminal: a sentence then starts in one column only, which
 * keeps a regular grammar linear however much may be deleted.
 */
final class Chart {
  /** An item that is never the target of an offer, so that new arrays mean "none". */
  private static final int ABSENT = Layout.NOTHING;

  /** The gain, as a logarithm, below which a sum is exact to rounding. */
  private static final double ROUNDING = 1e-16;

  /** What a sum settles for when its grammar is critical, and gains shrink only as 1/k². */
  private static final double CREEPING = 1e-10;

  private static final int PATIENCE = 2_000_000;
  private static final long MOST_SLOTS = 1 << 26;

  /** The column after the opening boundary mark. */
  private static final int FIRST = 1;

  private final Layout layout;
  private final Algebra algebra;
  private final Items items;
  private final @Nullable Forest forest;

  /** For each origin, the open cell's item of each node. */
  private final int[] @Nullable [] cells;

  private final int[] firstInCell;
  private final Deque<int[]> spareCells = new ArrayDeque<>();
  private final Heap openOrigins = new Heap();

  /** For each column, the least cost of the input before it, given that a nonterminal starts. */
  private final double[][] predicted;

  /** For each phrase, the least cost of the input so far, given that a rule awaits it here. */
  private final double[] awaitedAt;

  private final Waiting waiting;
  private final Heap agenda = new Heap();
  private float[] remaining;
  private double bound = Double.MAX_VALUE;
  private double leastRefused = Algebra.NEVER;

  /** The cost of passing over all the symbols so far, or +∞ once that is out of bounds. */
  private double leadIn;

  private int reached;
  private int closing = Layout.NONE;
  private long turn;
  private long slots;
  private int goal = ABSENT;

  private Chart(Layout layout, Algebra algebra, Items items, int columns, @Nullable Forest forest) {
    this.layout = layout;
    this.algebra = algebra;
    this.items = items;
    this.forest = forest;
    cells = new int[columns][];
    firstInCell = new int[columns];
    predicted = new double[columns][];
    awaitedAt = new double[layout.boundary];
    waiting = new Waiting(layout, items);
    remaining = new float[layout.nodes];
  }

  /** Returns every node's cost over the empty span, from the costs that need no derivation. */
  static Items empties(Layout layout, Algebra algebra, double[] seeds) {
    Chart chart = new Chart(layout, algebra, new Items(), 1, null);
    for (int node = 0; node < layout.nodes; node++) {
      chart.items.add(node, 0);
      chart.items.pending[node] = seeds[node];
      chart.items.next[node] = Math.max(ABSENT, node - 1);
    }
    chart.items.cost[Layout.NOTHING] = 0;
    chart.cells[0] = IntStream.range(0, layout.nodes).toArray();
    chart.firstInCell[0] = layout.nodes - 1;
    chart.predicted[0] = new double[layout.boundary];
    chart.settle(0);
    return chart.items;
  }

  /** Fills a chart with every derivation, and tells the forest, if any, how each item was made. */
  static Chart of(Weights weights, Reading[] input, @Nullable Forest forest) {
    Chart chart = blank(weights, input, forest);
    if (forest != null) {
      int[] own = IntStream.range(0, weights.layout.nodes).toArray();
      chart.report(forest, own, weights.layout.nodes - 1, true);
    }
    chart.fill(weights, input, null, column -> Double.MAX_VALUE);
    return chart;
  }

  /** Returns a chart to {@link #fill}. */
  static Chart blank(Weights weights, Reading[] input, @Nullable Forest forest) {
    Items items = weights.empties.copyFor(input.length);
    return new Chart(weights.layout, weights.algebra, items, input.length + 1, forest);
  }

  /** Returns the cost of the whole input, which is +∞ if it has no derivation. */
  double cost() {
    return goal == ABSENT ? Algebra.NEVER : items.cost[goal];
  }

  /** Returns the item of the root over the whole input. */
  int goal() {
    return goal;
  }

  Items items() {
    return items;
  }

  /** Returns a cost below which a higher bound would find nothing new. */
  double leastRefused() {
    return leastRefused;
  }

  /** Returns the last column in which a rule was unfinished. */
  int reached() {
    return reached;
  }

  /**
   * Fills the chart afresh, with the derivations that stay within the bounds.
   *
   * @param outlook for each column and node, no more than the cost of the input after it
   * @param bounds for each column, the most that the whole input may cost by way of an item there
   */
  void fill(
      Weights weights, Reading[] input, float @Nullable [][] outlook, IntToDoubleFunction bounds) {
    items.size = layout.nodes;
    waiting.clear();
    leastRefused = Algebra.NEVER;
    goal = ABSENT;
    double[] nothing = new double[layout.boundary];
    Arrays.fill(nothing, Algebra.NEVER);
    Arrays.fill(awaitedAt, Algebra.NEVER);
    predicted[0] = nothing.clone();
    predicted[0][Layout.ROOT] = 0;

    for (int column = 1; column <= input.length; column++) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the parse was interrupted");
      }
      if (outlook != null) {
        remaining = outlook[column];
      }
      bound = bounds.applyAsDouble(column);

      int first = items.size;
      read(input[column - 1], column - 1);
      while (!openOrigins.isEmpty()) {
        int origin = openOrigins.pop();
        close(origin, origin > FIRST ? input[origin - 1].skip : Algebra.NEVER);
      }
      waiting.addColumn(first, this::forward, outlook != null);
      boolean isAwaited = await(column, input[column - 1].skip);
      if (waiting.start(column, 0) < waiting.start(column + 1, 0)) {
        reached = column;
      } else if (!isAwaited && leadIn == Algebra.NEVER) {
        return;
      }
      predicted[column] = isAwaited ? awaitedAt.clone() : nothing;
      if (isAwaited) {
        weights.corners.relax(predicted[column], agenda);
      }
    }
  }

  /** Reads the symbol at a position, or lets the unfinished items before it pass over it. */
  private void read(Reading reading, int position) {
    for (int t = 0; t < reading.terminals.length; t++) {
      int terminal = reading.terminals[t];
      gain(itemOf(terminal, position), reading.costs[t], ABSENT, ABSENT);
      if (position > FIRST && leadIn < Algebra.NEVER && terminal != layout.boundary) {
        gain(itemOf(terminal, FIRST), leadIn + reading.costs[t], FIRST - position, ABSENT);
      }
    }

    leadIn = position < FIRST ? 0 : leadIn + reading.skip;
    leadIn = refuses(leadIn + remaining[layout.firstState + 1]) ? Algebra.NEVER : leadIn;
    if (reading.skip < Algebra.NEVER) {
      int end = waiting.start(position + 1, 0);
      for (int w = waiting.start(position, 0); w < end; w++) {
        if (!layout.isPhrase[layout.awaited[waiting.state[w]]]
            && waiting.state[w] != layout.firstState + 1) {
          offer(
              waiting.state[w],
              waiting.origin[w],
              waiting.cost[w] + reading.skip,
              waiting.item[w],
              ~position);
        }
      }
    }
  }

  /**
   * Settles a cell, and advances the items that await its symbols.
   *
   * @param skip the cost of passing over the symbol before the cell
   */
  private void close(int origin, double skip) {
    settle(origin);
    int[] cell = Objects.requireNonNull(cells[origin]);
    if (forest != null) {
      report(forest, cell, firstInCell[origin], false);
    }
    for (int item = firstInCell[origin]; item != ABSENT; item = items.next[item]) {
      int node = items.node[item];
      cell[node] = ABSENT;
      if (node == Layout.ROOT) {
        goal = item;
      } else if (node < layout.firstState) {
        advance(origin, node, item);
        if (skip < Algebra.NEVER && layout.isInner[node]) {
          offer(node, origin - 1, skip + items.cost[item], ~(origin - 1), item);
        }
      }
    }
    spareCells.push(cell);
    cells[origin] = null;
    firstInCell[origin] = ABSENT;
  }

  private void advance(int column, int symbol, int found) {
    double cost = items.cost[found];
    double onward = layout.isPhrase[symbol] ? cost + remaining[symbol] : Double.NEGATIVE_INFINITY;
    int end = waiting.start(column, symbol + 1);
    // Those that await a phrase come cheapest first, so after one refusal all would be refused.
    for (int w = waiting.start(column, symbol);
        w < end && !refuses(waiting.forward[w] + onward);
        w++) {
      int made =
          offer(
              waiting.state[w] + 1,
              waiting.origin[w],
              waiting.cost[w] + cost,
              waiting.item[w],
              found);
      if (forest != null && made != ABSENT) {
        forest.add(made, waiting.item[w], found);
      }
    }
  }

  private void settle(int origin) {
    closing = origin;
    for (int item = firstInCell[origin]; item != ABSENT; item = items.next[item]) {
      schedule(item);
    }
    long patience = PATIENCE + 100L * layout.nodes;
    for (long steps = 0; !agenda.isEmpty(); ) {
      int item = agenda.pop();
      double gain = items.pending[item];
      double cost = algebra.either(items.cost[item], gain);
      items.pending[item] = Algebra.NEVER;
      double least = algebra == Algebra.BEST ? 0 : steps < patience ? ROUNDING : CREEPING;
      if (items.cost[item] - cost > least) {
        if (++steps > 2 * patience) {
          throw Require.failure(
              "the total probability does not settle: a cycle of unit or empty rules has a"
                  + " probability too near 1");
        }
        items.cost[item] = cost;
        passOn(item, gain, origin);
      }
    }
    closing = Layout.NONE;
  }

  private void passOn(int item, double gain, int origin) {
    for (int step = layout.firstStep[items.node[item]]; step >= 0; step = layout.nextStep[step]) {
      int partner = layout.stepPartner[step];
      if (items.cost[partner] < Algebra.NEVER) {
        boolean isLeft = layout.sourceIsLeft[step];
        double cost = gain + items.cost[partner];
        offer(
            layout.stepTarget[step],
            origin,
            cost,
            isLeft ? item : partner,
            isLeft ? partner : item);
      }
    }
  }

  /** Offers a derivation of a node up to this column, and returns its item if it was taken. */
  private int offer(int node, int origin, double cost, int left, int right) {
    if (refuses(predicted[origin][layout.owner[node]] + cost + remaining[node])) {
      return ABSENT;
    }
    int item = itemOf(node, origin);
    if (gain(item, cost, left, right) && origin == closing) {
      schedule(item);
    }
    return item;
  }

  private boolean refuses(double total) {
    if (total <= bound) {
      return false;
    }
    leastRefused = total < leastRefused ? total : leastRefused;
    return true;
  }

  /** Returns whether the derivation adds anything to the item. */
  private boolean gain(int item, double cost, int left, int right) {
    if (cost < items.pending[item] && cost < items.cost[item]) {
      items.left[item] = left;
      items.right[item] = right;
    } else if (algebra == Algebra.BEST) {
      return false;
    }
    items.pending[item] = algebra.either(items.pending[item], cost);
    return true;
  }

  private void schedule(int item) {
    if (items.pending[item] < Algebra.NEVER) {
      agenda.push(item, algebra.priority(items.pending[item], turn++));
    }
  }

  private int itemOf(int node, int origin) {
    int[] cell = cells[origin];
    if (cell == null) {
      cell = spareCells.isEmpty() ? newCell() : spareCells.pop();
      cells[origin] = cell;
      openOrigins.push(origin, -origin);
    }
    if (cell[node] == ABSENT) {
      int item = items.add(node, origin);
      items.next[item] = firstInCell[origin];
      firstInCell[origin] = item;
      cell[node] = item;
    }
    return cell[node];
  }

  private int[] newCell() {
    slots += layout.nodes;
    checkRoom(slots);
    return new int[layout.nodes];
  }

  /** Refuses tables that grow as the length of the string times the size of the grammar. */
  static void checkRoom(long slots) {
    if (slots > MOST_SLOTS) {
      throw Require.failure(
          "the string is too long for this grammar: its length times the grammar's size is over %d",
          MOST_SLOTS);
    }
  }

  /** Brings {@link #awaitedAt} to this column, and returns whether anything is awaited. */
  private boolean await(int column, double skip) {
    boolean any = false;
    for (int symbol = 0; symbol < layout.boundary; symbol++) {
      double least = layout.isInner[symbol] ? awaitedAt[symbol] + skip : Algebra.NEVER;
      least = refuses(least) ? Algebra.NEVER : least;
      for (int w = waiting.start(column, symbol); w < waiting.start(column, symbol + 1); w++) {
        least = Math.min(least, waiting.forward[w]);
      }
      awaitedAt[symbol] = least;
      any |= least < Algebra.NEVER;
    }
    return any;
  }

  /** Returns the least cost of the input up to an item's end, by way of that item. */
  private double forward(int item) {
    return predicted[items.origin[item]][layout.owner[items.node[item]]] + items.cost[item];
  }

  /** Tells the forest of a settled cell, and of the steps within it. */
  private void report(Forest forest, int[] cell, int first, boolean isEmptySpan) {
    forest.beginCell();
    for (int item = first; item != ABSENT; item = items.next[item]) {
      forest.addToCell(item);
      for (int step = layout.firstStep[items.node[item]]; step >= 0; step = layout.nextStep[step]) {
        int made = cell[layout.stepTarget[step]];
        int partner = layout.stepPartner[step];
        // Over the empty span, source and partner swap roles to give the same step again.
        boolean repeated = isEmptySpan && !layout.sourceIsLeft[step];
        if (made != ABSENT && !repeated && items.cost[item] + items.cost[partner] < Algebra.NEVER) {
          forest.add(made, item, partner);
        }
      }
    }
  }
}
