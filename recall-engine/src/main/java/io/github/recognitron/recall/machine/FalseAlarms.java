package io.github.recognitron.recall.machine;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/** Sets a spotter's threshold from what it finds in a stream that holds nothing to find. */
public final class FalseAlarms {
  /** So many of the highest scores show how the tail falls. */
  private static final int TAIL = 30;

  private FalseAlarms() {}

  /**
   * Returns the score that as long a stream of the same kind is expected to pass so many times.
   * Where that is more than 30, it is read off the scores. Otherwise the highest 30 are taken to
   * have an exponential tail, so a short stream can set a threshold for a rare alarm.
   *
   * @param scores one for each occurrence that was found with no threshold; higher is better
   * @param allowed the alarms an hour times the stream's hours, which may be far below 1
   * @return negative infinity if there are no more scores than are allowed
   */
  public static double threshold(double[] scores, double allowed) {
    Require.that(allowed > 0, "the false alarms allowed must be positive, not %s", allowed);
    if (allowed >= scores.length) {
      return Double.NEGATIVE_INFINITY;
    }
    double[] sorted = scores.clone();
    Arrays.sort(sorted);
    int last = sorted.length - 1;
    int tail = Math.min(TAIL, last);
    if (allowed >= tail) {
      return sorted[last - (int) allowed];
    }
    double base = sorted[last - tail];
    double excess = Arrays.stream(sorted, sorted.length - tail, sorted.length).sum() / tail - base;
    return base + excess * Math.log(tail / allowed);
  }
}
