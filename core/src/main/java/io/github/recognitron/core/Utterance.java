package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.List;

/**
 * Speech with its true segments, in order of time. Time that no segment covers is not learned from.
 *
 * @param name what messages call it, such as a file name
 */
public record Utterance(Audio audio, List<Segment> segments, String name) {
  /** Labels may pass each other, and the end of the audio, by so many seconds of rounding. */
  private static final double SLACK = 0.05;

  public Utterance {
    segments = List.copyOf(segments);
    Require.that(!segments.isEmpty(), "%s has no labelled segment", name);
    double reached = 0;
    for (Segment segment : segments) {
      Require.that(
          segment.start() >= reached - SLACK,
          "%s: '%s' starts at %.3f s, but the segment before it ends at %.3f s",
          name,
          segment.label(),
          segment.start(),
          reached);
      Require.that(
          segment.start() <= audio.seconds() + SLACK,
          "%s: '%s' starts at %.3f s, but the audio ends at %.3f s",
          name,
          segment.label(),
          segment.start(),
          audio.seconds());
      reached = segment.end();
    }
  }
}
