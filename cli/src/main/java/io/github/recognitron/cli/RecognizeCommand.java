package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron recognize}. */
@Command(description = "Recognises files, or the rows of tables.")
final class RecognizeCommand implements Callable<Integer> {
  private static final Set<String> CLASSIFIERS =
      Set.of("words", "series", "vectors", "symbols", "texts");

  /** The kinds that each option applies to, where that is not all of them. */
  private static final Map<String, Set<String>> KINDS_BY_OPTION =
      Map.of(
          "--coverage",
          CLASSIFIERS,
          "--explain",
          CLASSIFIERS,
          "--no-labels",
          Set.of("series", "vectors", "symbols"),
          "--masks",
          Set.of("pixels"),
          "--textgrid",
          Set.of("phonemes"),
          "--audacity",
          Set.of("phonemes"));

  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Mixin private final ReportOption page = new ReportOption();
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
  private Path model;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description = "What to recognise.")
  private List<Path> inputs;

  @Option(
      names = "--coverage",
      paramLabel = "P",
      description = "How often the candidates should hold the truth (default: 0.95).")
  @Nullable Double coverage;

  @Option(names = "--explain", description = "Say how each result came about.")
  boolean explain;

  @Option(names = "--no-labels", description = "A table without a header has no column of labels.")
  boolean noLabels;

  @Option(
      names = "--masks",
      paramLabel = "DIR",
      description = "pixels: the folder to write masks to.")
  @Nullable Path masks;

  @Option(
      names = "--textgrid",
      paramLabel = "DIR",
      description = "phonemes: also write DIR/NAME.TextGrid, if it does not exist.")
  @Nullable Path textGrids;

  @Option(
      names = "--audacity",
      paramLabel = "DIR",
      description = "phonemes: also write Audacity labels to DIR/NAME.txt, if it does not exist.")
  @Nullable Path audacityLabels;

  RecognizeCommand(Console console) {
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, work.job());
    if (coverage != null && !(coverage > 0 && coverage < 1)) {
      throw request.misuse("--coverage must be between 0 and 1, as in 0.99");
    }
    Kinds.Loaded<?> loaded = Kinds.load(model);
    request.checkOptions(loaded.kind(), KINDS_BY_OPTION);
    Optional<Report> report = page.start("Recognition", model, loaded.model(), inputs);
    boolean allRead = loaded.recognize(inputs, request.with(report));
    ReportOption.finish(report);
    return allRead ? Main.DONE : Main.BAD_INPUT;
  }
}
