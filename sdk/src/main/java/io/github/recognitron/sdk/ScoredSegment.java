package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;
import java.util.List;

/**
 * A recognised stretch of time.
 *
 * @param start in seconds
 * @param end in seconds
 * @param probability the chance that an instant of the segment truly has the label
 */
public record ScoredSegment(double start, double end, String label, double probability) {
  /** Returns it without the probability, as label files hold it. */
  public Segment segment() {
    return new Segment(start, end, label);
  }

  /** Returns each without its probability. */
  public static List<Segment> segments(List<ScoredSegment> scored) {
    return scored.stream().map(ScoredSegment::segment).toList();
  }
}
