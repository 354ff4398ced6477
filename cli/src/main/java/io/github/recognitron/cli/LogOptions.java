package io.github.recognitron.cli;

import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.io.ColumnChoices;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.LogReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of kinds that read sensor logs. Each overrides a choice that the reader makes. */
final class LogOptions {
  @AppliesTo({"train", "evaluate", "recognize", "spot", "edit"})
  @Option(
      names = "--clock",
      paramLabel = "COLUMN",
      description = "The column of times (default: the one whose values are a clock's).")
  Optional<String> clock = Optional.empty();

  @AppliesTo({"train", "evaluate", "recognize", "spot", "edit"})
  @Option(
      names = "--clock-unit",
      paramLabel = "UNIT",
      description = "What the clock counts: ns, us, ms, s, min, h or d.")
  Optional<String> unit = Optional.empty();

  @AppliesTo({"train", "evaluate", "recognize", "spot", "edit"})
  @Option(
      names = "--rate",
      paramLabel = "HZ",
      description = "The rows in a second of a log that has no clock (default: as in training).")
  Optional<Double> rate = Optional.empty();

  @AppliesTo({"train", "evaluate"})
  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The column of labels (default: the one with a name such as label or class).")
  Optional<String> label = Optional.empty();

  @AppliesTo({"train", "evaluate"})
  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "A column to leave out. May be repeated.")
  List<String> ignored = new ArrayList<>();

  @AppliesTo({"train", "evaluate"})
  @Option(
      names = "--keep",
      paramLabel = "COLUMN",
      description = "A column to learn from, though it would be left out. May be repeated.")
  List<String> kept = new ArrayList<>();

  /** Returns the reader of logs for a model with this format, or for training if it is none. */
  LogFiles reader(LogFormat format, Request request) {
    LogFiles reader =
        LogFiles.defaults()
            .following(format)
            .withNotes(request::message)
            .withChoices(
                ColumnChoices.NONE
                    .with(Role.CLOCK, clock.stream().toList())
                    .with(Role.LABEL, label.stream().toList())
                    .with(Role.LEFT_OUT, ignored)
                    .keeping(kept));
    reader = unit.map(reader::withClockUnit).orElse(reader);
    return rate.map(reader::withRate).orElse(reader);
  }

  /** Opens a log, or for {@code -} the feed on standard input. */
  static LogReader open(LogFiles reader, Path input, Request request) throws IOException {
    return input.toString().equals("-")
        ? reader.open(request.console().in(), "standard input")
        : reader.open(input);
  }
}
