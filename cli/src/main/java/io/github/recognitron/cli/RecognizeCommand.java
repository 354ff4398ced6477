package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import io.github.recognitron.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code recognitron recognize}. */
final class RecognizeCommand implements Command {

  @Override
  public String name() {
    return "recognize";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Recognises files, or the rows of tables.",
        List.of(
            new Operand("MODEL", "A saved model."), new Operand("INPUT...", "What to recognise.")),
        List.of(
            ClassifierKind.COVERAGE,
            ClassifierKind.EXPLAIN,
            ClassifierKind.NO_LABELS,
            PixelKind.MASKS,
            PhonemeKind.TEXTGRID,
            PhonemeKind.AUDACITY,
            Reports.FILE));
  }

  @Override
  public boolean run(Request request) throws IOException {
    List<Path> inputs = request.paths(1);
    VectorApi.loadFor(inputs);
    Kinds.Loaded<?> loaded = Kinds.load(request.path(0));
    Kinds.checkOptions(loaded.kind(), request);

    Optional<Report> report = Reports.start(request, "Recognition", loaded, inputs);
    boolean allRead = loaded.recognize(inputs, request.with(report));
    Reports.finish(report);
    return allRead;
  }
}
