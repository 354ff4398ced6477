package io.github.recognitron.cli;

import io.github.recognitron.cli.report.LogPages;
import io.github.recognitron.cli.report.Trace;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.LogReader;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.ScoredSegment;
import io.github.recognitron.sdk.SeriesRecognizer;
import io.github.recognitron.sdk.SeriesSpotter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Mixin;

/** The options and the work of spotting with a series model. */
final class SeriesSpotting {
  /** Evaluation also tries thresholds this far from the model's own. */
  private static final List<Double> SHIFTS = List.of(-0.05, 0.0, 0.05, 0.1);

  @Mixin BackgroundOptions background = new BackgroundOptions();

  @Mixin ThresholdOption threshold = new ThresholdOption();

  /** Reads any background now, and returns what sets a trained model's threshold by it. */
  UnaryOperator<SeriesRecognizer> tuning(LogFiles reader, Request request) throws IOException {
    if (background.source.isEmpty()) {
      if (background.falseAlarms.isPresent()) {
        throw new Misuse("--false-alarms needs --background, a log with nothing to spot");
      }
      return model -> model;
    }
    List<Path> files = LogFiles.files(background.source.get());
    request.products().reads(files);
    List<SensorLog> logs = new ArrayList<>();
    for (Path file : files) {
      logs.add(reader.read(file));
    }
    return model -> {
      if (model.format().rate() == 0 && logs.stream().anyMatch(log -> log.rate() == 0)) {
        throw new Misuse("false alarms an hour need a clock in the background, or --rate");
      }
      return Require.at(
          background.source.get().toString(),
          () -> model.withBackground(logs, background.falseAlarms.orElse(1.0)));
    };
  }

  Spotting.Search search(SeriesRecognizer model, LogFiles reader, Spotting spotting) {
    return new Spotting.Search(
        /* inSeconds= */ false,
        listener -> {
          SeriesSpotter spotter =
              threshold.score.map(model::withThreshold).orElse(model).spotter(listener);
          try (LogReader log = spotting.open(reader)) {
            boolean timed = log.format().rate() > 0;
            spotting.scan(
                log, timed ? spotter::acceptAt : (time, values) -> spotter.accept(values));
          }
          spotter.flush();
        });
  }

  /** Returns the logs, if the data is one CSV file or holds some outside any label's subfolder. */
  static List<Path> recordings(Path data) throws IOException {
    if (Files.isRegularFile(data)) {
      return data.toString().toLowerCase(Locale.ROOT).endsWith(".csv") ? List.of(data) : List.of();
    }
    List<Path> files = LogFiles.files(data);
    return files.stream().allMatch(file -> data.equals(file.getParent())) ? files : List.of();
  }

  /** Scores the events in logs against their column of labels. */
  static void evaluate(SeriesRecognizer model, List<Path> files, LogFiles reader, Request request)
      throws IOException {
    List<Double> thresholds = SHIFTS.stream().map(shift -> model.threshold() + shift).toList();
    ThresholdScores scores = new ThresholdScores(thresholds);
    for (Path file : files) {
      List<List<Event>> events = new ArrayList<>();
      List<SeriesSpotter> spotters = new ArrayList<>();
      for (double threshold : thresholds) {
        List<Event> own = new ArrayList<>();
        events.add(own);
        spotters.add(model.withThreshold(threshold).spotter(event -> own.add(event.inSeconds())));
      }
      try (LogReader log = reader.open(file)) {
        if (log.format().columns().name(Role.LABEL).isEmpty()) {
          throw new IOException(
              file
                  + " has no column of labels to score the spotter by; cut examples go in a subfolder for each label");
        }
        Trace trace = new Trace(log.format());
        log.readAll(
            trace.andThen((time, values) -> spotters.forEach(s -> s.acceptAt(time, values))));
        spotters.forEach(SeriesSpotter::flush);
        List<Segment> truth =
            log.segments().stream().filter(s -> model.labels().contains(s.label())).toList();
        scores.add(events, truth, trace.seconds());
        List<ScoredSegment> found =
            events.get(SHIFTS.indexOf(0.0)).stream()
                .map(e -> new ScoredSegment(e.start(), e.end(), e.label(), e.score()))
                .toList();
        request
            .report()
            .ifPresent(page -> LogPages.log(page, file.toString(), trace, found, log.segments()));
      }
    }
    scores.print(request);
  }
}
