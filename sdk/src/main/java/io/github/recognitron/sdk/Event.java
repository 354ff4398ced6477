package io.github.recognitron.sdk;

/**
 * One occurrence in a stream. Times count from the stream's start: in seconds for audio, and in
 * frames for a series.
 *
 * @param score from 0 to 1, higher for a better fit
 */
public record Event(double start, double end, String label, double score) {}
