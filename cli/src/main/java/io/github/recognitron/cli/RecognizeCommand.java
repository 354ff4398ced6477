package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code recognitron recognize}. */
@Command(name = "recognize", description = "Recognises files, or the rows of tables.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class RecognizeCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
  Path model;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description = "What to recognise.")
  List<Path> inputs;

  @Mixin Reports reports;

  @Override
  boolean run(Request request) throws IOException {
    KernelRule.RECOGNISING.apply(inputs);
    Kinds.Loaded<?> loaded = load(model);
    Optional<Report> report = reports.start(request, "Recognition", loaded, inputs);
    boolean allRead = loaded.recognize(inputs, request.with(report));
    Reports.finish(report);
    return allRead;
  }
}
