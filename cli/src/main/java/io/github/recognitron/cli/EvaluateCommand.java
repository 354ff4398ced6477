package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code recognitron evaluate}. */
@Command(
    name = "evaluate",
    description = "Measures a model on labelled examples, or a kind by cross-validation.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class EvaluateCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL|KIND",
      description = "A saved model; or a kind, to cross-validate with the options of train.")
  Path model;

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      description =
          "Examples, laid out as for training; or labelled recordings, to score a spotter.")
  Path data;

  @Mixin Reports reports;

  @Override
  boolean run(Request request) throws IOException {
    Optional<Kind<?>> kind = Kinds.named(model.toString());
    if (kind.isPresent() && !Files.isRegularFile(model)) {
      crossValidate(kind.get(), request);
      return true;
    }
    KernelRule.RECOGNISING.apply(List.of(data));
    Kinds.Loaded<?> loaded = load(model);
    Optional<Report> report =
        reports.start(request, "Evaluation on " + Reports.name(data), loaded, List.of(data));
    evaluate(loaded, request.with(report));
    Reports.finish(report);
    return true;
  }

  private <M extends Recognizer<?, ?>> void evaluate(Kinds.Loaded<M> loaded, Request request)
      throws IOException {
    if (!loaded.kind().evaluateSpotter(loaded.model(), data, request)) {
      loaded.evaluate(data, request);
    }
  }

  private void crossValidate(Kind<?> kind, Request request) throws IOException {
    KindOptions.give(kind, spec, "train");
    KernelRule.LEARNING.apply(List.of(data));
    Optional<Report> report = reports.start(request, kind, data);
    kind.crossValidate(data, request.with(report));
    Reports.finish(report);
  }
}
