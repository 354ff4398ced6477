package io.github.recognitron.core.internal;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Deals the numbers below a count in random order, again and again. */
public final class Shuffle {
  private final int[] order;
  private final SplittableRandom random;
  private int dealt;

  /** Starts before the first number. */
  public Shuffle(int count, SplittableRandom random) {
    this.order = IntStream.range(0, count).toArray();
    this.random = random;
  }

  /** Returns the next number. */
  public int next() {
    int pick = random.nextInt(dealt, order.length);
    int number = order[pick];
    order[pick] = order[dealt];
    order[dealt] = number;
    dealt = (dealt + 1) % order.length;
    return number;
  }
}
