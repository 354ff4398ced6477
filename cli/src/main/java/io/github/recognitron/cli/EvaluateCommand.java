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

/** {@code recognitron evaluate}. */
@Command(description = "Measures a model on labelled examples.")
final class EvaluateCommand implements Callable<Integer> {
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Mixin private final ReportOption page = new ReportOption();
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
  private Path model;

  @Parameters(index = "1", paramLabel = "DATA", description = "Examples, laid out as for training.")
  private Path data;

  @Option(
      names = "--tier",
      paramLabel = "NAME",
      description = "phonemes: the tier to read from TextGrid files.")
  @Nullable String tier;

  EvaluateCommand(Console console) {
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Kinds.Loaded<?> loaded = Kinds.load(model);
    Request request = new Request(command, out, work.job());
    request.checkOptions(loaded.kind(), Map.of("--tier", Set.of("phonemes")));
    Optional<Report> report =
        page.start("Evaluation on " + data, model, loaded.model(), List.of(data));
    loaded.evaluate(data, request.with(report));
    ReportOption.finish(report);
    return Main.DONE;
  }
}
