package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/**
 * The entries of a chart, as parallel arrays. An item is a node over a span of the input. The first
 * items are the nodes themselves over the empty span, which cost the same at every position.
 */
final class Items {
  private static final int MOST = 1 << 24;

  /** Enough for any short string, and few enough for a heap of 512 MB. */
  private static final int MOST_IF_SHORT = 1 << 22;

  private static final int A_SYMBOL = 64;

  private int most = MOST;

  int size;
  int[] node = {};

  /** Where the span starts. */
  int[] origin = {};

  /**
   * The two items that the cheapest derivation joins. A skipped position p is written as ~p. A
   * terminal's left is minus the number of symbols that it passes over first.
   */
  int[] left = {};

  int[] right = {};

  /** The next item of the same cell. */
  int[] next = {};

  double[] cost = {};

  /** What was offered, but is not yet counted in the cost or passed on. */
  double[] pending = {};

  /** Returns a copy to hold the chart of a string of so many symbols. */
  Items copyFor(int symbols) {
    Items copy = new Items();
    copy.size = size;
    copy.most = (int) Math.min(MOST, size + Math.max(MOST_IF_SHORT, (long) A_SYMBOL * symbols));
    copy.take(this, size + Math.min(1 << 16, 16 * symbols));
    return copy;
  }

  int add(int itemNode, int itemOrigin) {
    if (size == node.length) {
      Require.that(
          size < most,
          "the string is too long for this grammar, or too far from its sentences: over %d chart items",
          most);
      // Doubling just short of the limit would be followed by a second copy, for a few more items.
      take(this, 3L * size > most ? most : 2 * size + 16);
    }
    node[size] = itemNode;
    origin[size] = itemOrigin;
    cost[size] = Algebra.NEVER;
    pending[size] = Algebra.NEVER;
    return size++;
  }

  private void take(Items source, int capacity) {
    node = Arrays.copyOf(source.node, capacity);
    origin = Arrays.copyOf(source.origin, capacity);
    left = Arrays.copyOf(source.left, capacity);
    right = Arrays.copyOf(source.right, capacity);
    next = Arrays.copyOf(source.next, capacity);
    cost = Arrays.copyOf(source.cost, capacity);
    pending = Arrays.copyOf(source.pending, capacity);
  }
}
