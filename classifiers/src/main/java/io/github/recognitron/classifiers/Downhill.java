package io.github.recognitron.classifiers;

import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** Searches one positive setting by walking downhill in equal ratios. */
final class Downhill {
  private static final int MOST_STEPS = 6;

  /** A gain smaller than this share is not worth another step. */
  private static final double WORTHWHILE = 0.003;

  private Downhill() {}

  static <T> T from(
      double start, double ratio, DoubleFunction<T> attempt, ToDoubleFunction<T> loss) {
    T best = attempt.apply(start);
    for (double step : new double[] {ratio, 1 / ratio}) {
      int taken = 0;
      while (taken < MOST_STEPS) {
        T next = attempt.apply(start * Math.pow(step, taken + 1));
        if (!(loss.applyAsDouble(next) < (1 - WORTHWHILE) * loss.applyAsDouble(best))) {
          break;
        }
        best = next;
        taken++;
      }
      if (taken > 0) {
        break;
      }
    }
    return best;
  }
}
