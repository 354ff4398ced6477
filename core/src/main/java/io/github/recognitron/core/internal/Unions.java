package io.github.recognitron.core.internal;

import java.util.stream.IntStream;

/** Disjoint sets of the numbers below a size. Each set is known by its least member. */
public final class Unions {
  private final int[] parents;

  /** Starts with each number in a set of its own. */
  public Unions(int size) {
    this.parents = IntStream.range(0, size).toArray();
  }

  /** Merges the sets of two numbers. */
  public void join(int first, int second) {
    int a = least(first);
    int b = least(second);
    parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** Returns the least member of a number's set. */
  public int least(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Returns the number of each member's set, counting the sets from 0 as they first appear. */
  public int[] numbered() {
    int[] numbers = new int[parents.length];
    for (int i = 0, next = 0; i < numbers.length; i++) {
      numbers[i] = least(i) == i ? next++ : numbers[least(i)];
    }
    return numbers;
  }
}
