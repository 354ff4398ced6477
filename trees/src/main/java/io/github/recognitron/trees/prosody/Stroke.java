package io.github.recognitron.trees.prosody;

import io.github.recognitron.core.internal.Require;

/**
 * A straight segment of a contour.
 *
 * @param start when it begins, in seconds
 * @param end when it ends
 * @param from the line's value at the start
 * @param to the line's value at the end
 */
public record Stroke(double start, double end, double from, double to) {
  public Stroke {
    Require.that(
        start < end && Double.isFinite(end - start) && Double.isFinite(to - from),
        "a stroke cannot run from %s at %s s to %s at %s s",
        from,
        start,
        to,
        end);
  }

  /** Returns the duration. */
  public double seconds() {
    return end - start;
  }

  /** Returns the line's value at a time. */
  public double at(double time) {
    return from + (to - from) * (time - start) / seconds();
  }

  /** Returns the line's value half way. */
  public double height() {
    return (from + to) / 2;
  }

  /** Returns how far the contour moves, up or down: the paper's δ. */
  public double movement() {
    return Math.abs(to - from);
  }
}
