package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.cli.report.SpotPage;
import io.github.recognitron.core.Require;
import io.github.recognitron.io.AudioStream;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.SeriesRecognizer;
import io.github.recognitron.sdk.SeriesSpotter;
import io.github.recognitron.sdk.Spotter;
import io.github.recognitron.sdk.WordRecognizer;
import io.github.recognitron.sdk.WordSpotter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron spot}. */
@Command(description = "Finds a model's words or shapes in a recording, or in audio as it arrives.")
final class SpotCommand implements Callable<Integer> {
  private static final int CHUNK = 4096;

  private final Console console;
  @Mixin private final Output out;
  @Mixin private final ReportOption page = new ReportOption();

  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved words or series model.")
  private Path model;

  @Parameters(
      index = "1",
      paramLabel = "INPUT",
      description = "An audio or CSV file, or - for audio on standard input.")
  private String input;

  @Option(
      names = "--raw",
      paramLabel = "RATE",
      converter = JobOptions.Positive.class,
      description =
          "The input is signed 16-bit little-endian mono samples at this rate, with no header.")
  private @Nullable Integer rawRate;

  private boolean heard = true;

  SpotCommand(Console console) {
    this.console = console;
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Kinds.Loaded<?> loaded = Kinds.load(model);
    if (loaded.model() instanceof WordRecognizer words) {
      listen(words, listener -> spot(words, listener));
    } else if (loaded.model() instanceof SeriesRecognizer series) {
      listen(series, listener -> spot(series, listener));
    } else {
      throw new IOException(
          model
              + " is a "
              + loaded.kind().name()
              + " model; only words and series models can spot");
    }
    return Main.DONE;
  }

  @FunctionalInterface
  private interface Spotting {
    void run(Spotter.Listener listener) throws IOException;
  }

  private void listen(Recognizer<?, ?> recognizer, Spotting spotting) throws IOException {
    String title = "Spotting in " + (input.equals("-") ? "standard input" : input);
    Optional<Report> report = page.start(title, model, recognizer, List.of(Path.of(input)));
    if (report.isEmpty()) {
      spotting.run(this::print);
      return;
    }
    SpotPage drawing =
        new SpotPage(report.get(), recognizer instanceof WordRecognizer, this::print);
    // A live stream usually ends by Ctrl-C.
    Thread onInterrupt = new Thread(() -> saveOrComplain(drawing));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      spotting.run(drawing);
      drawing.save();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
      } catch (IllegalStateException alreadyExiting) {
        // The hook is running, and saves the page.
      }
    }
  }

  private void saveOrComplain(SpotPage drawing) {
    try {
      drawing.save();
    } catch (IOException e) {
      console.message(Problems.describe(e));
    }
  }

  private void spot(WordRecognizer words, Spotter.Listener listener) throws IOException {
    try (AudioStream stream = open()) {
      WordSpotter spotter = Require.at(input, () -> words.spotter(stream.rate(), listener));
      printHeader();
      float[] samples = new float[CHUNK];
      for (int count; heard && (count = stream.read(samples)) >= 0; ) {
        spotter.accept(samples, 0, count);
      }
      spotter.flush();
    }
  }

  private void spot(SeriesRecognizer series, Spotter.Listener listener) throws IOException {
    if (input.equals("-") || rawRate != null) {
      throw new IOException(
          "a series model spots in a CSV file; only audio can be raw or on standard input");
    }
    double[][] feed = SeriesFiles.read(Path.of(input), series.channelNames());
    printHeader();
    SeriesSpotter spotter = series.spotter(listener);
    spotter.accept(feed);
    spotter.flush();
  }

  private AudioStream open() throws IOException {
    boolean standard = input.equals("-");
    if (rawRate != null) {
      return AudioStream.raw(
          standard ? console.in() : Files.newInputStream(Path.of(input)), rawRate);
    }
    return standard
        ? AudioStream.open(console.in(), "standard input")
        : AudioStream.open(Path.of(input));
  }

  private void printHeader() {
    out.line("     start         end  score  label");
    heard = out.flush();
  }

  private void print(Event event) {
    try {
      out.line(
          String.format(
              Locale.ROOT,
              "%10.2f  %10.2f  %5.3f  %s",
              event.start(),
              event.end(),
              event.score(),
              event.label()));
      out.object(
          Output.fields(
              "input",
              input,
              "start",
              event.start(),
              "end",
              event.end(),
              "label",
              event.label(),
              "score",
              event.score()));
      // Once nobody reads the events, as after `| head`, an endless input need not be read either.
      heard = out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
