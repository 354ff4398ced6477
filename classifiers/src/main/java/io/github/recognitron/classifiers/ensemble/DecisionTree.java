package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;

/**
 * A binary tree of thresholds, with a vector in each leaf. Node 0 is the root.
 *
 * @param coordinates what each node tests, or {@link #LEAF}
 * @param next a node's first child, which the second follows; or where a leaf's values start
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DecisionTree(int[] coordinates, float[] thresholds, int[] next, float[] values) {
  static final int LEAF = -1;

  /** Adds the values of a vector's leaf to so many sums, from a position on. */
  void addTo(float[] vector, float[] sums, int from, int count) {
    int node = 0;
    while (coordinates[node] != LEAF) {
      node = next[node] + (vector[coordinates[node]] > thresholds[node] ? 1 : 0);
    }
    for (int k = 0; k < count; k++) {
      sums[from + k] += values[next[node] + k];
    }
  }

  void save(PartWriter out) {
    out.write(coordinates).write(thresholds).write(next).write(values);
  }

  /** Checks that every path ends in a whole leaf. */
  static DecisionTree read(PartReader in, int width, int outputs) {
    int[] coordinates = in.read(int[].class);
    float[] thresholds = in.read(float[].class);
    int[] next = in.read(int[].class);
    float[] values = in.read(float[].class);
    Require.finite(values, "leaf value");
    boolean whole = next.length > 0 && thresholds.length == next.length;
    for (int node = 0; node < next.length; node++) {
      whole &=
          coordinates[node] == LEAF
              ? next[node] >= 0 && next[node] <= values.length - outputs
              : coordinates[node] >= 0
                  && coordinates[node] < width
                  && next[node] > node
                  && next[node] < next.length - 1;
    }
    Require.that(whole, "a decision tree is broken");
    return new DecisionTree(coordinates, thresholds, next, values);
  }
}
