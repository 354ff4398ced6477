package io.github.recognitron.cli;

import io.github.recognitron.sdk.Match;
import io.github.recognitron.sdk.Recognition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Prints the results of a recogniser that gives each input one label. */
final class RecognitionPrinter {
  private static final int MATCHES = 3;

  private final Output out;
  private final double coverage;
  private final boolean explains;
  private final List<List<?>> rows = new ArrayList<>();

  RecognitionPrinter(Output out, double coverage, boolean explains) {
    this.out = out;
    this.coverage = coverage;
    this.explains = explains;
  }

  void print(String name, Recognition<?> result) throws IOException {
    String outcome = Output.word(result.outcome());
    List<String> candidates = result.candidates(coverage);
    boolean calibrated = result.isCalibrated(coverage);
    if (out.isJson()) {
      Map<String, Object> fields =
          Output.fields(
              "input",
              name,
              "outcome",
              outcome,
              "label",
              result.bestGuess(),
              "probability",
              result.probability(),
              "typicality",
              result.typicality(),
              "replaced",
              result.replacedShare(),
              "candidates",
              candidates,
              "calibrated",
              calibrated);
      if (explains) {
        fields.put("explanation", result.explain());
        fields.put(
            "nearest", result.nearest(MATCHES).stream().map(RecognitionPrinter::fields).toList());
      }
      out.object(fields);
    } else if (explains) {
      out.line(name);
      result.explain().forEach(line -> out.line("  " + line));
    } else {
      String listed = calibrated ? String.join(", ", candidates) : "any (too few examples to say)";
      rows.add(List.of(name, outcome, result.bestGuess(), result.probability(), listed));
    }
  }

  private static Map<String, Object> fields(Match match) {
    return Output.fields(
        "name", match.name(),
        "label", match.label(),
        "distance", match.distance(),
        "alignment",
            match.alignment().stream().map(pair -> List.of(pair.first(), pair.second())).toList());
  }

  /** Prints the table, whose widths are known only after the last result. */
  void finish() {
    out.table(List.of("input", "outcome", "label", "probability", "candidates"), rows);
  }
}
