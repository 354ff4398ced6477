package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The unfinished items of each column, grouped by the symbol that they await. What the chart's
 * innermost loop needs of them is copied here, so that it reads memory in order.
 */
final class Waiting {
  int[] item = {};
  int[] state = {};
  int[] origin = {};
  double[] cost = {};

  /** The least cost of the input up to the item's end, by way of that item. */
  double[] forward = {};

  private final Layout layout;
  private final Items items;

  /** Where each group starts, column by column and symbol by symbol, and where the last ends. */
  private final Ints starts = new Ints();

  private final int[] free;
  private final Heap byCost = new Heap();

  Waiting(Layout layout, Items items) {
    this.layout = layout;
    this.items = items;
    free = new int[layout.firstState];
  }

  /** Leaves just column 0, where nothing waits. */
  void clear() {
    starts.clear();
    for (int symbol = 0; symbol <= layout.firstState; symbol++) {
      starts.add(0);
    }
  }

  /** Returns where a group starts, which is where that of the symbol before it ends. */
  int start(int column, int symbol) {
    return starts.get(column * layout.firstState + symbol);
  }

  /**
   * Adds a column, made of the items from {@code from} on.
   *
   * @param sorted whether those that await a phrase should come in rising order of forward cost
   */
  void addColumn(int from, IntToDoubleFunction forwardCost, boolean sorted) {
    Chart.checkRoom(starts.size());
    Arrays.fill(free, 0);
    for (int i = from; i < items.size; i++) {
      if (awaited(i) != Layout.NONE) {
        free[awaited(i)]++;
      }
    }
    int end = starts.get(starts.size() - 1);
    for (int symbol = 0; symbol < free.length; symbol++) {
      int count = free[symbol];
      free[symbol] = end;
      end += count;
      starts.add(end);
    }
    if (end > item.length) {
      grow(end + end / 2 + 256);
    }
    for (int i = from; i < items.size; i++) {
      if (awaited(i) == Layout.NONE) {
        continue;
      }
      if (sorted && layout.isPhrase[awaited(i)]) {
        byCost.push(i, forwardCost.applyAsDouble(i));
      } else {
        place(i, forwardCost.applyAsDouble(i));
      }
    }
    while (!byCost.isEmpty()) {
      double key = byCost.leastKey();
      place(byCost.pop(), key);
    }
  }

  private int awaited(int unfinished) {
    return layout.awaited[items.node[unfinished]];
  }

  private void place(int unfinished, double forwardCost) {
    int at = free[awaited(unfinished)]++;
    item[at] = unfinished;
    state[at] = items.node[unfinished];
    origin[at] = items.origin[unfinished];
    cost[at] = items.cost[unfinished];
    forward[at] = forwardCost;
  }

  private void grow(int capacity) {
    item = Arrays.copyOf(item, capacity);
    state = Arrays.copyOf(state, capacity);
    origin = Arrays.copyOf(origin, capacity);
    cost = Arrays.copyOf(cost, capacity);
    forward = Arrays.copyOf(forward, capacity);
  }
}
