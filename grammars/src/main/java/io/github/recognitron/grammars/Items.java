package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/**
 * The entries of a chart, as parallel arrays. An item is a node over a span of the input. The first
 * items are the nodes themselves over the empty span, which cost the same at every position.
 */
final class Items {
  private static final int MOST = 1 << 24;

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

  /** Returns a copy with room for so many more items. */
  Items copy(int room) {
    Items copy = new Items();
    copy.size = size;
    copy.take(this, size + room);
    return copy;
  }

  int add(int itemNode, int itemOrigin) {
    if (size == node.length) {
      Require.that(
          size < MOST, "the string is too long for this grammar: over %d chart items", MOST);
      take(this, Math.min(MOST, 2 * size + 16));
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
