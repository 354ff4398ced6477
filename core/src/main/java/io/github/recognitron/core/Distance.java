package io.github.recognitron.core;

/**
 * A distance between patterns: never negative, and 0 from a pattern to itself.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Distance<P> {
  /** Returns the distance between two patterns. */
  double between(P first, P second);
}
