package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import io.github.recognitron.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code recognitron evaluate}. */
final class EvaluateCommand implements Command {

  @Override
  public String name() {
    return "evaluate";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Measures a model on labelled examples.",
        List.of(
            new Operand("MODEL", "A saved model."),
            new Operand("DATA", "Examples, laid out as for training.")),
        List.of(PhonemeKind.TIER, Reports.FILE));
  }

  @Override
  public boolean run(Request request) throws IOException {
    Path data = request.path(1);
    VectorApi.loadFor(List.of(data));
    Kinds.Loaded<?> loaded = Kinds.load(request.path(0));
    Kinds.checkOptions(loaded.kind(), request);

    Optional<Report> report =
        Reports.start(request, "Evaluation on " + Reports.name(data), loaded, List.of(data));
    loaded.evaluate(data, request.with(report));
    Reports.finish(report);
    return true;
  }
}
