package io.github.recognitron.cli;

import io.github.recognitron.cli.report.LogPages;
import io.github.recognitron.cli.report.Trace;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.LogReader;
import io.github.recognitron.sdk.ActivityFeed;
import io.github.recognitron.sdk.ActivityRecognizer;
import io.github.recognitron.sdk.ActivityScore;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.ScoredSegment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code activities}: logs with a row for each time, and for training a column of labels. */
final class ActivityKind implements Kind<ActivityRecognizer> {
  private static final int FOLDS = 5;

  @Mixin LogOptions logs = new LogOptions();

  @AppliesTo({"train", "recognize", "evaluate", "spot"})
  @Option(
      names = "--refusal-rate",
      paramLabel = "SHARE",
      converter = Numbers.Share.class,
      description = "The share of taught time that may be called unknown (default: 0.003).")
  Optional<Double> refusalRate = Optional.empty();

  /** What was found in a log, what it says itself, and for a report its trace. */
  private record Labelled(
      String name, List<ScoredSegment> found, List<Segment> truth, Optional<Trace> trace) {
    void draw(Request request) {
      request
          .report()
          .ifPresent(page -> LogPages.log(page, name, trace.orElseThrow(), found, truth));
    }
  }

  @Override
  public String name() {
    return "activities";
  }

  @Override
  public Class<ActivityRecognizer> type() {
    return ActivityRecognizer.class;
  }

  @Override
  public ActivityRecognizer train(Path data, Request request) throws IOException {
    List<SensorLog> read = lessons(data, request);
    ActivityRecognizer model = Recognizers.activities().train(read, request.job());
    stretches(read.stream().map(SensorLog::segments)).stream()
        .map(Example::label)
        .distinct()
        .filter(label -> !model.labels().contains(label))
        .forEach(label -> request.message("'" + label + "' is too brief to learn, and left out"));
    return refusing(model);
  }

  private static List<Example<Segment>> stretches(Stream<List<Segment>> logs) {
    return logs.flatMap(List::stream).map(s -> Example.of(s, s.label())).toList();
  }

  private List<SensorLog> lessons(Path data, Request request) throws IOException {
    List<SensorLog> read = logs.reader(LogFormat.NONE, request).labelled(data);
    PassedOver.anywhere(data, LogFiles.EXTENSIONS, request);
    request.message(LogFormat.of(read).describe());
    LabelNotes.twins(stretches(read.stream().map(SensorLog::segments))).forEach(request::message);
    return read;
  }

  private ActivityRecognizer refusing(ActivityRecognizer model) {
    return refusalRate.map(model::withRefusalRate).orElse(model);
  }

  /** The log is never held whole, so it may be of any length. */
  private Labelled label(ActivityRecognizer model, Path file, Request request) throws IOException {
    try (LogReader log = LogOptions.open(logs.reader(model.format(), request), file, request)) {
      List<ScoredSegment> found = new ArrayList<>();
      ActivityFeed feed = refusing(model).bulkFeed(found::add);
      Optional<Trace> trace = request.report().map(page -> new Trace(log.format()));
      log.readAll(trace.map(feed::andThen).orElse(feed));
      feed.flush();
      return new Labelled(file.toString(), found, log.segments(), trace);
    }
  }

  @Override
  public boolean recognize(ActivityRecognizer model, List<Path> files, Request request)
      throws IOException {
    List<Input<Labelled>> inputs =
        files.stream().map(file -> Input.of(file, path -> label(model, path, request))).toList();
    Batch.Printer<Labelled> printer =
        (name, log) -> {
          log.draw(request);
          request.out().segments(name, log.found());
        };
    return new Batch<>("recognising", inputs, request, printer).each(log -> log);
  }

  @Override
  public void evaluate(ActivityRecognizer model, Path data, Request request) throws IOException {
    List<Labelled> all = new ArrayList<>();
    for (Path file : LogFiles.files(data)) {
      Labelled log = label(model, file, request);
      if (log.truth().isEmpty()) {
        throw new IOException(file + ": no row has a label");
      }
      all.add(log);
    }
    PassedOver.anywhere(data, LogFiles.EXTENSIONS, request);
    LabelNotes.untaught(stretches(all.stream().map(Labelled::truth)), model.labels())
        .forEach(request::message);
    print(model.labels(), all, request);
  }

  @Override
  public void crossValidate(Path data, Request request) throws IOException {
    List<SensorLog> read = lessons(data, request);
    if (read.size() < 2) {
      throw new IOException(
          data + ": cross-validation holds whole logs out, and needs two or more");
    }
    int folds = Math.min(FOLDS, read.size());
    List<Labelled> all = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      int held = fold;
      Map<Boolean, List<SensorLog>> parts =
          read.stream()
              .collect(Collectors.partitioningBy(log -> read.indexOf(log) % folds == held));
      var model =
          refusing(
              Recognizers.activities().train(parts.getOrDefault(false, List.of()), request.job()));
      for (SensorLog log : parts.getOrDefault(true, List.of())) {
        Optional<Trace> trace = request.report().map(page -> new Trace(log.format()));
        trace.ifPresent(log::replay);
        all.add(new Labelled(log.name(), model.recognize(log), log.segments(), trace));
      }
    }
    print(
        read.stream()
            .flatMap(log -> log.segments().stream())
            .map(Segment::label)
            .distinct()
            .toList(),
        all,
        request);
  }

  private static void print(List<String> taught, List<Labelled> all, Request request)
      throws IOException {
    List<List<ScoredSegment>> found = all.stream().map(Labelled::found).toList();
    List<List<Segment>> truths = all.stream().map(Labelled::truth).toList();
    List<String> names = all.stream().map(Labelled::name).toList();
    request.report().ifPresent(page -> LogPages.evaluation(page, taught, names, truths, found));
    all.forEach(log -> log.draw(request));
    ActivityScore score = ActivityScore.of(found, truths);
    Output out = request.out();
    Map<String, Object> summary =
        out.summary(
            "logs", all.size(),
            "seconds", score.total(),
            "accuracy", score.accuracy(),
            "unknown", score.unknown(),
            "segments", score.segments(),
            "missed", score.missed());
    summary.put(
        "labels",
        out.section(
            List.of("label", "seconds", "recall", "precision"),
            score.seconds().keySet().stream()
                .map(l -> List.of(l, score.total(l), score.recall(l), score.precision(l)))
                .toList()));
    summary.put("confusion", score.seconds());
    out.object(summary);
  }

  @Override
  public Optional<Spotting.Search> search(ActivityRecognizer model, Spotting spotting) {
    return Optional.of(
        new Spotting.Search(
            /* inSeconds= */ true,
            listener -> {
              ActivityFeed feed =
                  refusing(model)
                      .feed(
                          s ->
                              listener.event(
                                  new Event(s.start(), s.end(), s.label(), s.probability())));
              try (LogReader log = spotting.open(logs.reader(model.format(), spotting.request()))) {
                spotting.scan(log, feed);
              }
              feed.flush();
            }));
  }
}
