package io.github.recognitron.cli;

import io.github.recognitron.core.table.Role;
import io.github.recognitron.io.ColumnChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that override what a table's columns are taken for. */
final class TableOptions {
  @AppliesTo("train")
  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The labels (default: the column called label, class or target, or the last).")
  Optional<String> label = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--group",
      paramLabel = "COLUMN",
      description = "Each row's source, such as a patient. Rows of one are held out together.")
  Optional<String> group = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "A column to leave out. May be repeated, as may those below.")
  List<String> ignored = new ArrayList<>();

  @AppliesTo("train")
  @Option(
      names = "--keep",
      paramLabel = "COLUMN",
      description = "A column to learn from, though it looks like an id, a count or a clock.")
  List<String> kept = new ArrayList<>();

  @AppliesTo("train")
  @Option(
      names = "--as-words",
      paramLabel = "COLUMN",
      description = "A column of names or codes, even where they look like numbers or dates.")
  List<String> words = new ArrayList<>();

  @AppliesTo("train")
  @Option(names = "--as-numbers", paramLabel = "COLUMN", description = "A column of measurements.")
  List<String> numbers = new ArrayList<>();

  ColumnChoices choices() {
    return ColumnChoices.NONE
        .with(Role.LABEL, label.stream().toList())
        .with(Role.GROUP, group.stream().toList())
        .with(Role.LEFT_OUT, ignored)
        .with(Role.WORD, words)
        .with(Role.NUMBER, numbers)
        .keeping(kept);
  }
}
