package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;

/**
 * A recognised stretch of time.
 *
 * @param start in seconds
 * @param end in seconds
 * @param probability the label's mean probability over the frames of the segment
 */
public record ScoredSegment(double start, double end, String label, double probability) {
  /** Returns it without the probability, as label files hold it. */
  public Segment segment() {
    return new Segment(start, end, label);
  }
}
