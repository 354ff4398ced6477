package io.github.recognitron.trees;

import io.github.recognitron.core.Tree;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Walks two trees breadth first, and reports the edits that turn one into the other. */
final class Comparison {
  private static final int DUMMY = -1;

  private final IndexedTree source;
  private final IndexedTree target;
  private final Consumer<TreeEdit> edits;
  private final Deque<Pair> queue = new ArrayDeque<>();

  private record Pair(int from, int to, int depth) {}

  private Comparison(Tree source, Tree target, Consumer<TreeEdit> edits) {
    Map<IndexedTree.Key, Integer> numbers = new HashMap<>();
    this.source = new IndexedTree(source, numbers);
    this.target = new IndexedTree(target, numbers);
    this.edits = edits;
  }

  static void run(Tree source, Tree target, Consumer<TreeEdit> edits) {
    if (!source.isEmpty() && !target.isEmpty()) {
      new Comparison(source, target, edits).walk();
    } else if (!source.isEmpty()) {
      edits.accept(new TreeEdit.Delete(0, 0, source.size()));
    } else if (!target.isEmpty()) {
      edits.accept(new TreeEdit.Insert(-1, 0, 0, target));
    }
  }

  private void walk() {
    queue.add(new Pair(0, 0, 0));
    while (!queue.isEmpty()) {
      Pair pair = queue.remove();
      if (source.shape(pair.from) == target.shape(pair.to) || (pair.depth > 0 && isNested(pair))) {
        continue;
      }
      String label = target.node(pair.to).label();
      if (!source.node(pair.from).label().equals(label)) {
        edits.accept(new TreeEdit.Relabel(pair.from, pair.depth, label));
      }
      compareChildren(pair);
    }
  }

  /** Reports the edit, if one subtree lies whole inside the other. */
  private boolean isNested(Pair pair) {
    int inTarget = target.find(source.shape(pair.from), pair.to);
    int inSource = source.find(target.shape(pair.to), pair.from);
    if (inTarget >= 0) {
      int hole = inTarget - pair.to;
      Tree context = Editing.replaced(target.node(pair.to), hole, Tree.of(TreeEdit.DUMMY));
      edits.accept(new TreeEdit.Wrap(pair.from, pair.depth, context, hole));
    } else if (inSource >= 0) {
      int removed = source.node(pair.from).size() - source.node(inSource).size();
      edits.accept(new TreeEdit.Unwrap(pair.from, pair.depth, inSource, removed));
    }
    return inTarget >= 0 || inSource >= 0;
  }

  private void compareChildren(Pair pair) {
    int depth = pair.depth + 1;
    int[] from = source.children(pair.from);
    int[] to = target.children(pair.to);
    int[] partners = partners(source.shapes(from), target.shapes(to));
    boolean[] taken = new boolean[to.length];
    for (int i = 0; i < from.length; i++) {
      if (partners[i] == DUMMY) {
        edits.accept(new TreeEdit.Delete(from[i], depth, source.node(from[i]).size()));
      } else {
        taken[partners[i]] = true;
        queue.add(new Pair(from[i], to[partners[i]], depth));
      }
    }
    int[] ranks = ranks(partners, taken);
    for (int i = 0; i < ranks.length; i++) {
      // Each swap sends one child home, so a cycle of k children takes k − 1.
      for (int home = ranks[i]; home != i; home = ranks[i]) {
        edits.accept(new TreeEdit.Swap(pair.from, depth, i, home));
        ranks[i] = ranks[home];
        ranks[home] = home;
      }
    }
    for (int j = 0; j < to.length; j++) {
      if (!taken[j]) {
        edits.accept(new TreeEdit.Insert(pair.from, depth, j, target.node(to[j])));
      }
    }
  }

  /** Returns for each child that has a partner that partner's place among the paired ones. */
  private static int[] ranks(int[] partners, boolean[] taken) {
    int[] rankOf = new int[taken.length];
    int count = 0;
    for (int j = 0; j < taken.length; j++) {
      rankOf[j] = taken[j] ? count++ : DUMMY;
    }
    return Arrays.stream(partners).filter(j -> j != DUMMY).map(j -> rankOf[j]).toArray();
  }

  /**
   * Pairs two rows of shapes: the common prefix and suffix, equal ones in equal places, equal ones
   * in order, and then the rest from left to right.
   */
  private static int[] partners(int[] from, int[] to) {
    int[] partners = new int[from.length];
    Arrays.fill(partners, DUMMY);
    int shorter = Math.min(from.length, to.length);
    int mismatch = Arrays.mismatch(from, to);
    int prefix = mismatch < 0 ? shorter : mismatch;
    int fromEnd = from.length;
    int toEnd = to.length;
    while (Math.min(fromEnd, toEnd) > prefix && from[fromEnd - 1] == to[toEnd - 1]) {
      partners[--fromEnd] = --toEnd;
    }
    BitSet free = new BitSet();
    Map<Integer, Deque<Integer>> waiting = new HashMap<>();
    for (int j = 0; j < toEnd; j++) {
      if (j < fromEnd && from[j] == to[j]) {
        partners[j] = j;
      } else {
        free.set(j);
        waiting.computeIfAbsent(to[j], shape -> new ArrayDeque<>(1)).add(j);
      }
    }
    for (int i = prefix; i < fromEnd; i++) {
      Deque<Integer> equal = waiting.get(from[i]);
      if (partners[i] == DUMMY && equal != null && !equal.isEmpty()) {
        partners[i] = equal.remove();
        free.clear(partners[i]);
      }
    }
    for (int i = prefix, j = free.nextSetBit(0); i < fromEnd && j >= 0; i++) {
      if (partners[i] == DUMMY) {
        partners[i] = j;
        j = free.nextSetBit(j + 1);
      }
    }
    return partners;
  }
}
