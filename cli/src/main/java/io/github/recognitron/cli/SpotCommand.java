package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.cli.report.SpotPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron spot}. */
@Command(
    name = "spot",
    description = "Finds a model's words or shapes in a recording, or in a stream as it arrives.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class SpotCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A saved words, series or activities model.")
  Path model;

  @Parameters(
      index = "1",
      paramLabel = "INPUT",
      description = "An audio or CSV file, or - for standard input.")
  String input;

  @Option(
      names = "--raw",
      paramLabel = "RATE",
      converter = Numbers.Count.class,
      description =
          "The input is signed 16-bit little-endian mono samples at this rate, with no header.")
  Optional<Integer> raw = Optional.empty();

  @Mixin Reports reports;

  @Override
  boolean run(Request request) throws IOException {
    List<Path> files = input.equals("-") ? List.of() : List.of(Path.of(input));
    if (!files.isEmpty()) {
      KernelRule.RECOGNISING.apply(files);
    }
    Kinds.Loaded<?> loaded = load(model);
    Spotting spotting = new Spotting(request, input, raw);
    Spotting.Search search = loaded.search(spotting);
    String title =
        "Spotting in " + (input.equals("-") ? "standard input" : Reports.name(Path.of(input)));
    Optional<Report> report = reports.start(request, title, loaded, files);
    if (report.isEmpty()) {
      search.scan().run(spotting::print);
    } else {
      draw(search, new SpotPage(report.get(), search.inSeconds(), spotting::print), request);
    }
    return true;
  }

  private static void draw(Spotting.Search search, SpotPage drawing, Request request)
      throws IOException {
    // A live stream usually ends by Ctrl-C.
    Thread onInterrupt = new Thread(() -> saveOrComplain(drawing, request));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      search.scan().run(drawing);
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
