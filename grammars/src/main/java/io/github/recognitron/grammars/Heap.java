package io.github.recognitron.grammars;

import java.util.Arrays;

/** A binary heap of ints, which gives the one with the least key first. */
final class Heap {
  private double[] keys = new double[16];
  private int[] values = new int[16];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  double leastKey() {
    return keys[0];
  }

  void push(int value, double key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    int hole = size++;
    while (hole > 0 && keys[(hole - 1) / 2] > key) {
      hole = fill(hole, (hole - 1) / 2);
    }
    keys[hole] = key;
    values[hole] = value;
  }

  int pop() {
    int least = values[0];
    size--;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) {
        child++;
      }
      if (keys[child] >= keys[size]) {
        break;
      }
      hole = fill(hole, child);
    }
    fill(hole, size);
    return least;
  }

  private int fill(int hole, int from) {
    keys[hole] = keys[from];
    values[hole] = values[from];
    return from;
  }
}
