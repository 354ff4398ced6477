package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import io.github.recognitron.cli.report.Report;
import io.github.recognitron.cli.report.SpotPage;
import io.github.recognitron.sdk.SeriesRecognizer;
import io.github.recognitron.sdk.Spotter;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code recognitron spot}. */
final class SpotCommand implements Command {
  @FunctionalInterface
  private interface Search {
    void run(Spotter.Listener listener) throws IOException;
  }

  @Override
  public String name() {
    return "spot";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Finds a model's words or shapes in a recording, or in audio as it arrives.",
        List.of(
            new Operand("MODEL", "A saved words or series model."),
            new Operand("INPUT", "An audio or CSV file, or - for audio on standard input.")),
        List.of(Spotting.RAW, Reports.FILE));
  }

  @Override
  public boolean run(Request request) throws IOException {
    String input = request.operand(1);
    if (input.equals("-")) {
      VectorApi.load();
    } else {
      VectorApi.loadFor(request.paths(1));
    }
    Kinds.Loaded<?> loaded = Kinds.load(request.path(0));

    Spotting spotting = new Spotting(request, input);
    Search search;
    if (loaded.model() instanceof WordRecognizer words) {
      search = listener -> spotting.spot(words, listener);
    } else if (loaded.model() instanceof SeriesRecognizer series) {
      search = listener -> spotting.spot(series, listener);
    } else {
      throw loaded.cannot("spot");
    }
    String title =
        "Spotting in " + (input.equals("-") ? "standard input" : Reports.name(Path.of(input)));
    Optional<Report> report = Reports.start(request, title, loaded, request.paths(1));
    if (report.isEmpty()) {
      search.run(spotting::print);
    } else {
      boolean inSeconds = loaded.model() instanceof WordRecognizer;
      draw(search, new SpotPage(report.get(), inSeconds, spotting::print), request);
    }
    return true;
  }

  private static void draw(Search search, SpotPage drawing, Request request) throws IOException {
    // A live stream usually ends by Ctrl-C.
    Thread onInterrupt = new Thread(() -> saveOrComplain(drawing, request));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      search.run(drawing);
      drawing.save();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
      } catch (IllegalStateException alreadyExiting) {
        // The hook is running, and saves the page.
      }
    }
  }

  private static void saveOrComplain(SpotPage drawing, Request request) {
    try {
      drawing.save();
    } catch (IOException e) {
      request.message(Problems.describe(e));
    }
  }
}
