package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.internal.Require;
import java.util.Collections;
import java.util.List;

/** Checks of the constants that shape a measure. */
public final class Numbers {
  private Numbers() {}

  /** Returns a value, unless it is not positive and finite. */
  public static double positive(double value, String name) {
    Require.that(value > 0 && Double.isFinite(value), "%s must be positive, not %s", name, value);
    return value;
  }

  /** Refuses anything but 0 ≤ from &lt; to &lt; ∞. */
  public static void interval(double from, double to) {
    Require.that(
        from >= 0 && from < to && Double.isFinite(to),
        "the interval from %s to %s must start at 0 or more, and end later",
        from,
        to);
  }

  /** Returns a quotient in which 0/0 is 0. */
  public static double ratio(double numerator, double denominator) {
    return numerator == 0 ? 0 : numerator / denominator;
  }

  /** Takes one setting for all categories, or one for each, and returns one for each. */
  public static <T> List<T> perCategory(List<T> given, int categories, String noun) {
    Require.that(
        given.size() == 1 || given.size() == categories,
        "give one %s for all categories or one for each of the %d, not %d",
        noun,
        categories,
        given.size());
    return List.copyOf(given.size() == 1 ? Collections.nCopies(categories, given.get(0)) : given);
  }
}
