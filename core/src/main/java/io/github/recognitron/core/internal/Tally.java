package io.github.recognitron.core.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Amounts by key, in the order of first use: a sparse vector, or a numbering of keys. */
public final class Tally {
  private long[] keys;
  private float[] amounts;

  /** Open addressing: each slot holds a key's place plus one. */
  private int[] slots;

  private int size;

  /** Makes an empty tally. */
  public Tally() {
    this(32);
  }

  /** Makes an empty tally with room for so many keys, whose low bits should be well mixed. */
  public Tally(int room) {
    keys = new long[Integer.highestOneBit(2 * Math.max(1, room) - 1)];
    amounts = new float[keys.length];
    slots = new int[2 * keys.length];
  }

  /** Returns a key for a longer list of numbers. Two lists share one about once in 2^64. */
  public static long extend(long key, int number) {
    long mixed = (key + number + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  /** Adds to a key's amount, and returns its place. */
  public int add(long key, float amount) {
    int slot = slot(key);
    if (slots[slot] == 0) {
      if (size == keys.length) {
        grow();
        slot = slot(key);
      }
      keys[size] = key;
      slots[slot] = ++size;
    }
    amounts[slots[slot] - 1] += amount;
    return slots[slot] - 1;
  }

  /** Returns a key's place, or −1. */
  public int place(long key) {
    return slots[slot(key)] - 1;
  }

  /** Returns the number of keys. */
  public int size() {
    return size;
  }

  /** Returns the key at a place. */
  public long key(int place) {
    return keys[place];
  }

  /** Returns the amount at a place. */
  public float amount(int place) {
    return amounts[place];
  }

  /** Returns the sum of the amounts. */
  public double total() {
    return IntStream.range(0, size).mapToDouble(this::amount).sum();
  }

  private int slot(long key) {
    int slot = (int) key & (slots.length - 1);
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size);
    amounts = Arrays.copyOf(amounts, 2 * size);
    slots = new int[4 * size];
    for (int place = 0; place < size; place++) {
      slots[slot(keys[place])] = place + 1;
    }
  }
}
