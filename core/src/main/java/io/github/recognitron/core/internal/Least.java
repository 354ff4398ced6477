package io.github.recognitron.core.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Picks values by their rank: the few least without sorting the rest, or the middle one. */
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

  /** Returns the positions of up to so many values, rising; for a count that may be large. */
  public static List<Integer> sortedPositions(double[] values, int count) {
    return IntStream.range(0, values.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> values[i]))
        .limit(count)
        .toList();
  }

  /** Sorts the values, and returns the middle one, or the upper of two. */
  public static float median(float[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }

  /** Returns up to so many of the values, rising. */
  public static double[] values(float[] values, int count) {
    return Arrays.stream(positions(values, count, any -> true))
        .mapToDouble(j -> values[j])
        .toArray();
  }
}
