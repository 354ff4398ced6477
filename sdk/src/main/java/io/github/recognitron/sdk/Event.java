package io.github.recognitron.sdk;

/**
 * One occurrence in a stream. Times count from the stream's start.
 *
 * @param start in seconds for audio, and in readings for a series
 * @param end in the same unit
 * @param score from 0 to 1, higher for a better fit
 * @param startSeconds NaN for a series with neither a clock nor a known rate
 * @param endSeconds likewise
 */
public record Event(
    double start, double end, String label, double score, double startSeconds, double endSeconds) {
  /** Makes an event whose times are in seconds. */
  public Event(double start, double end, String label, double score) {
    this(start, end, label, score, start, end);
  }

  /** Returns this event with its start and end in seconds. */
  public Event inSeconds() {
    return new Event(startSeconds, endSeconds, label, score);
  }
}
