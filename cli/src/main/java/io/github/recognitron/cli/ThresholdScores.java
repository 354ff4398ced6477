package io.github.recognitron.cli;

import io.github.recognitron.cli.report.SpotPage;
import io.github.recognitron.core.Segment;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.SpottingScore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How a spotter does on labelled recordings at each of some thresholds. */
final class ThresholdScores {
  private static final List<String> COLUMNS =
      List.of("threshold", "found", "missed", "false_alarms", "alarms_an_hour", "f1");

  private final List<Double> thresholds;
  private final List<SpottingScore> scores;

  ThresholdScores(List<Double> thresholds) {
    this.thresholds = thresholds;
    scores = new ArrayList<>(Collections.nCopies(thresholds.size(), SpottingScore.NONE));
  }

  /** Adds a recording, given its events at each threshold in turn. */
  void add(List<List<Event>> events, List<Segment> truth, double seconds) {
    for (int t = 0; t < scores.size(); t++) {
      scores.set(t, scores.get(t).plus(SpottingScore.of(events.get(t), truth, seconds)));
    }
  }

  /** Prints the table, and adds it to any report. */
  void print(Request request) throws IOException {
    List<List<?>> rows = new ArrayList<>();
    for (int t = 0; t < scores.size(); t++) {
      SpottingScore s = scores.get(t);
      rows.add(
          List.of(
              thresholds.get(t),
              s.hits().size(),
              s.missed(),
              s.falseAlarms().size(),
              s.falseAlarmsPerHour(),
              s.f1()));
    }
    SpottingScore any = scores.get(0);
    Output out = request.out();
    out.line(
        any.occurrences()
            + " occurrences of the model's labels in "
            + Math.round(any.seconds())
            + " s");
    var listed = out.section(COLUMNS, rows);
    out.object(
        Output.fields(
            "occurrences", any.occurrences(), "seconds", any.seconds(), "thresholds", listed));
    request.report().ifPresent(report -> SpotPage.scores(report, COLUMNS, rows));
  }
}
