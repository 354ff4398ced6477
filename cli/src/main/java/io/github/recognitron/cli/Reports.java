package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Starts and saves the page of {@code --report}. */
final class Reports {
  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also draw the results on a web page.")
  Optional<Path> file = Optional.empty();

  /** Starts the page if one was asked for, and fails now if it could not be saved at the end. */
  Optional<Report> start(Request request, String title, Kinds.Loaded<?> loaded, List<Path> inputs)
      throws IOException {
    int labels = loaded.model().labels().size();
    String subtitle =
        "Recognitron, with the "
            + loaded.kind().name()
            + " model "
            + name(loaded.file())
            + " of "
            + labels
            + (labels == 1 ? " label" : " labels");
    return start(request, title, subtitle, loaded.kind(), loaded.model().labels(), inputs);
  }

  /** Does the same for the cross-validation of a kind. */
  Optional<Report> start(Request request, Kind<?> kind, Path data) throws IOException {
    String subtitle = "Recognitron, with " + kind.name() + " models";
    return start(
        request, "Cross-validation on " + name(data), subtitle, kind, List.of(), List.of(data));
  }

  private Optional<Report> start(
      Request request,
      String title,
      String subtitle,
      Kind<?> kind,
      List<String> labels,
      List<Path> inputs)
      throws IOException {
    request.products().reads(inputs);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    if (kind.learnsAnyFile()) {
      Placement.checkOutsideLabels(
          Objects.requireNonNull(file.get().toAbsolutePath().getParent()), labels, inputs);
    }
    Product product = request.products().file(file.get());
    return Optional.of(new Report(html -> product.write(out -> out.write(html)), title, subtitle));
  }

  /** Names a file or folder without the folders above it, as a page is made to be passed on. */
  static String name(Path file) {
    return String.valueOf(file.toAbsolutePath().normalize().getFileName());
  }

  /** Saves the page, if there is one. */
  static void finish(Optional<Report> report) throws IOException {
    if (report.isPresent()) {
      report.get().save();
    }
  }
}
