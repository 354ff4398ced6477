package io.github.recognitron.sdk;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Amounts by key, in the order of first use: a sparse vector, or a numbering of keys. */
final class Tally {
  private long[] keys = new long[32];
  private float[] amounts = new float[32];

  /** Open addressing: each slot holds a key's place plus one. */
  private int[] slots = new int[64];

  private int size;

  /** Returns a key for a longer list of numbers. Two lists share one about once in 2^64. */
  static long extend(long key, int number) {
    long mixed = (key + number + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  /** Adds to a key's amount, and returns its place. */
  int add(long key, float amount) {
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
  int place(long key) {
    return slots[slot(key)] - 1;
  }

  int size() {
    return size;
  }

  long key(int place) {
    return keys[place];
  }

  float amount(int place) {
    return amounts[place];
  }

  double total() {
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
