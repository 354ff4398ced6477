package io.github.recognitron.cli;

import io.github.recognitron.core.time.Readings;
import io.github.recognitron.io.AudioStream;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.LogReader;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Spotter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One run of {@code spot}, which prints each event as soon as it is found. */
final class Spotting {

  /** Reads the whole input, and tells a listener what is found. */
  @FunctionalInterface
  interface Scan {
    void run(Spotter.Listener listener) throws IOException;
  }

  /** How one model searches the input, and whether its times are in seconds or in rows. */
  record Search(boolean inSeconds, Scan scan) {}

  private final Request request;
  private final Output out;
  private final String input;
  private final Optional<Integer> raw;
  private boolean heard = true;

  Spotting(Request request, String input, Optional<Integer> raw) {
    this.raw = raw;
    this.request = request;
    this.out = request.out();
    this.input = input;
  }

  String input() {
    return input;
  }

  /** Returns whether anybody still reads the events. */
  boolean isHeard() {
    return heard;
  }

  Request request() {
    return request;
  }

  /** Opens the input as a log. */
  LogReader open(LogFiles reader) throws IOException {
    if (raw.isPresent()) {
      throw new IOException("this model reads a CSV log; only audio can be raw");
    }
    return LogOptions.open(reader, Path.of(input), request);
  }

  /** Gives each row of a log to a feed, for as long as anybody reads the events. */
  void scan(LogReader log, Readings feed) throws IOException {
    printHeader();
    boolean more = true;
    while (more && heard) {
      more = log.read(feed);
    }
  }

  AudioStream openAudio() throws IOException {
    boolean standard = input.equals("-");
    if (raw.isPresent()) {
      return AudioStream.raw(
          standard ? request.console().in() : Files.newInputStream(Path.of(input)), raw.get());
    }
    return standard
        ? AudioStream.open(request.console().in(), "standard input")
        : AudioStream.open(Path.of(input));
  }

  void printHeader() {
    out.line("     start         end  score  label");
    heard = out.flush();
  }

  void print(Event event) {
    try {
      boolean inRows = !event.equals(event.inSeconds()) && Double.isFinite(event.startSeconds());
      out.line(
          String.format(
                  Locale.ROOT,
                  "%10.2f  %10.2f  %5.3f  %s",
                  event.start(),
                  event.end(),
                  event.score(),
                  event.label())
              + (inRows
                  ? String.format(
                      Locale.ROOT, "  (%.2f to %.2f s)", event.startSeconds(), event.endSeconds())
                  : ""));
      Map<String, Object> fields =
          Output.fields(
              "input",
              input,
              "start",
              event.start(),
              "end",
              event.end(),
              "label",
              event.label(),
              "score",
              event.score());
      if (Double.isFinite(event.startSeconds())) {
        fields.put("start_seconds", event.startSeconds());
        fields.put("end_seconds", event.endSeconds());
      }
      out.object(fields);
      // Once nobody reads the events, as after `| head`, an endless input need not be read either.
      heard = out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
