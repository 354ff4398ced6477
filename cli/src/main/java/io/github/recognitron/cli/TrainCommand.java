package io.github.recognitron.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron train}. */
@Command(description = "Learns from labelled examples, and saves the model.")
final class TrainCommand implements Callable<Integer> {
  /** The kinds that each option applies to, where that is not all of them. */
  private static final Map<String, Set<String>> KINDS_BY_OPTION =
      Map.of(
          "--label",
          Set.of("vectors"),
          "--ignore",
          Set.of("vectors"),
          "--words",
          Set.of("symbols"),
          "--tier",
          Set.of("phonemes"),
          "--background",
          Set.of("words"),
          "--false-alarms",
          Set.of("words"));

  private final Console console;
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String kindName;

  @Parameters(index = "1", paramLabel = "DATA", description = "A folder or table of examples.")
  private Path data;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "MODEL",
      description = "The file to save it in.")
  private Path model;

  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "vectors: the column of labels (default: the last).")
  @Nullable String labelColumn;

  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "vectors: a column to leave out; may be repeated.")
  String @Nullable [] ignoredColumns;

  @Option(
      names = "--tier",
      paramLabel = "NAME",
      description = "phonemes: the tier to read from TextGrid files.")
  @Nullable String tier;

  @Option(
      names = "--background",
      paramLabel = "WAV",
      description = "words: audio that holds no keyword, to set thresholds by.")
  @Nullable Path background;

  @Option(
      names = "--false-alarms",
      paramLabel = "N",
      description = "words, with --background: the false alarms an hour to aim at when spotting.")
  @Nullable Double falseAlarms;

  @Option(names = "--words", description = "symbols: a symbol is a word, not a character.")
  boolean words;

  TrainCommand(Console console) {
    this.console = console;
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, work.job());
    Kind<?> kind =
        Kinds.named(kindName)
            .orElseThrow(
                () ->
                    request.misuse(
                        "KIND must be one of "
                            + String.join(", ", new Kinds())
                            + ", not '"
                            + kindName
                            + "'"));
    request.checkOptions(kind, KINDS_BY_OPTION);
    ModelSaving.check(model);
    ModelSaving.save(kind.train(data, request), model, console, out);
    return Main.DONE;
  }
}
