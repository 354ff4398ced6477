package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;

/** A labelled stretch of time, in seconds. */
public record Segment(double start, double end, String label) {
  public Segment {
    if (!(start >= 0 && end >= start && Double.isFinite(end))) {
      throw Require.failure("'%s' cannot run from %s s to %s s", label, start, end);
    }
  }
}
