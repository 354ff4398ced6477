package io.github.recognitron.core;

/**
 * A space whose patterns divide into values on a {@link Grid}, such as cells, readings or pixels.
 * Recall can then tell how well each value fits what was learned, and replace those that do not.
 *
 * <p>Patterns may differ in width and height, but not in channels.
 *
 * @param <P> the type of pattern
 */
public interface DivisibleSpace<P> extends PatternSpace<P> {
  /** Returns where the pattern's values lie. */
  Grid grid(P pattern);

  /** Returns the pattern's values, in the order of its grid. Callers do not change them. */
  float[] values(P pattern);

  /** Returns the pattern that has other values on the same grid. It may keep the array. */
  P withValues(P pattern, float[] values);
}
