package io.github.recognitron.core.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Picks the few least of many values, without sorting the rest. */
public final class Least {
  private Least() {}

  /** Returns up to so many of the allowed positions, by rising value and then by position. */
  public static int[] positions(float[] values, int count, IntPredicate allowed) {
    int[] best = new int[count];
    int found = 0;
    for (int j = 0; j < values.length && count > 0; j++) {
      if ((found < count || values[j] < values[best[count - 1]]) && allowed.test(j)) {
        int at = found < count ? found++ : count - 1;
        for (; at > 0 && values[j] < values[best[at - 1]]; at--) {
          best[at] = best[at - 1];
        }
        best[at] = j;
      }
    }
    return Arrays.copyOf(best, found);
  }

  /** Returns up to so many of the values, rising. */
  public static double[] values(float[] values, int count) {
    return Arrays.stream(positions(values, count, any -> true))
        .mapToDouble(j -> values[j])
        .toArray();
  }
}
