package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --report}. */
final class ReportOption {
  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also draw the results on a web page.")
  private @Nullable Path file;

  /** Starts the page if one was asked for, and fails now if it could not be saved at the end. */
  Optional<Report> start(String title, Path modelFile, Recognizer<?, ?> model, List<Path> inputs)
      throws IOException {
    if (file == null) {
      return Optional.empty();
    }
    Products.check(inputs, file);
    int labels = model.labels().size();
    String subtitle =
        "Recognitron, with the "
            + model.partName()
            + " model "
            + modelFile
            + " of "
            + labels
            + (labels == 1 ? " label" : " labels");
    return Optional.of(new Report(file, title, subtitle));
  }

  /** Saves the page, if there is one. */
  static void finish(Optional<Report> report) throws IOException {
    if (report.isPresent()) {
      report.get().save();
    }
  }
}
