package io.github.recognitron.core;

import java.util.List;
import java.util.function.Predicate;

/**
 * The set of patterns Φ, with the little arithmetic that recall needs.
 *
 * <p>Patterns are values: no part of the library changes one that it is given, and it may keep it.
 * Where scaling has no meaning, as for strings and trees, {@link #scale} returns the pattern, zero
 * is the empty pattern, and {@link #blend} returns the heaviest one.
 *
 * @param <P> the type of pattern
 */
public interface PatternSpace<P> {
  /** Returns the pattern 0, which holds nothing. */
  P zero();

  /** Returns whether the pattern holds nothing. */
  boolean isZero(P pattern);

  /** Returns aφ for a positive {@code factor} a. */
  P scale(P pattern, double factor);

  /**
   * Returns Σ w<sub>k</sub>φ<sub>k</sub>, or what stands for that sum in this space.
   *
   * @param patterns at least one pattern
   * @param weights one positive weight for each pattern
   */
  P blend(List<P> patterns, double[] weights);

  /** Returns whether two patterns are equal but for rounding. */
  boolean same(P first, P second);

  /** Returns the test of being the {@link #same} as one pattern, prepared for many uses. */
  default Predicate<P> sameAs(P pattern) {
    return other -> same(pattern, other);
  }

  /**
   * Refuses a pattern that is not in this space.
   *
   * @throws IllegalArgumentException naming the place and the cause
   */
  default void check(P pattern) {}

  /** Writes the pattern for a message or a trace. */
  default String describe(P pattern) {
    return String.valueOf(pattern);
  }
}
