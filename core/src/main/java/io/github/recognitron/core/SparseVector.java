package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;

/** Positive amounts of a few among very many features, each known by any int. Immutable. */
public final class SparseVector {
  private final int[] keys;
  private final float[] amounts;

  private SparseVector(int[] keys, float[] amounts) {
    this.keys = keys;
    this.amounts = amounts;
  }

  /** Copies different keys and their amounts. */
  public static SparseVector of(int[] keys, float[] amounts) {
    Require.that(keys.length == amounts.length, "keys and amounts do not pair up");
    for (float amount : amounts) {
      if (!(amount > 0 && amount <= Float.MAX_VALUE)) {
        throw Require.failure("an amount must be positive and finite, not %s", amount);
      }
    }
    return new SparseVector(keys.clone(), amounts.clone());
  }

  /** Returns the number of features that occur. */
  public int size() {
    return keys.length;
  }

  /** Returns the feature at a position. */
  public int key(int position) {
    return keys[position];
  }

  /** Returns the amount at a position. */
  public float amount(int position) {
    return amounts[position];
  }
}
