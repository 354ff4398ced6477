package io.github.recognitron.grammars.views;

import io.github.recognitron.core.internal.Tally;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Tallies listed by key, so that a new one meets only the keys that it shares with them. They are
 * compared as vectors of the amounts' square roots, which keeps common keys from drowning the rest.
 */
final class TallyIndex {
  /** For each key, the tallies that have it. */
  private final Tally keys = new Tally();

  private final int[] starts;
  private final int[] owners;
  private final float[] roots;
  private final double[] totals;

  /** Makes each tally twice, so that they are never all in memory. */
  TallyIndex(int count, IntFunction<Tally> tallies) {
    totals = new double[count];
    for (int owner = 0; owner < count; owner++) {
      Tally tally = tallies.apply(owner);
      totals[owner] = tally.total();
      for (int k = 0; k < tally.size(); k++) {
        keys.add(tally.key(k), 1);
      }
    }
    starts = new int[keys.size() + 1];
    for (int key = 0; key < keys.size(); key++) {
      starts[key + 1] = starts[key] + (int) keys.amount(key);
    }
    owners = new int[starts[keys.size()]];
    roots = new float[owners.length];
    int[] free = starts.clone();
    for (int owner = 0; owner < count; owner++) {
      Tally tally = tallies.apply(owner);
      for (int k = 0; k < tally.size(); k++) {
        int at = free[keys.place(tally.key(k))]++;
        owners[at] = owner;
        roots[at] = (float) Math.sqrt(tally.amount(k));
      }
    }
  }

  /** Returns the squared distance to each tally. */
  double[] distances(Tally tally) {
    double[] values = products(tally);
    double total = tally.total();
    Arrays.setAll(values, i -> Math.max(0, total + totals[i] - 2 * values[i]));
    return values;
  }

  /** Returns the cosine of the angle with each tally, which is 0 for an empty one. */
  double[] cosines(Tally tally) {
    double[] values = products(tally);
    double total = tally.total();
    Arrays.setAll(values, i -> values[i] == 0 ? 0 : values[i] / Math.sqrt(total * totals[i]));
    return values;
  }

  private double[] products(Tally tally) {
    double[] products = new double[totals.length];
    for (int k = 0; k < tally.size(); k++) {
      int key = keys.place(tally.key(k));
      if (key >= 0) {
        double root = Math.sqrt(tally.amount(k));
        for (int at = starts[key], end = starts[key + 1]; at < end; at++) {
          products[owners[at]] += root * roots[at];
        }
      }
    }
    return products;
  }
}
