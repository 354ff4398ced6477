package io.github.recognitron.cli;

import io.github.recognitron.cli.report.ClassifierPages;
import io.github.recognitron.sdk.CrossValidation;
import io.github.recognitron.sdk.Evaluation;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Prints how a recogniser that gives one label did. */
final class EvaluationPrinter {
  private static final int MISTAKES = 10;

  private EvaluationPrinter() {}

  static void print(Evaluation evaluation, Request request) throws IOException {
    request.out().object(summary(evaluation, request));
  }

  static void print(CrossValidation validation, int examples, Request request) throws IOException {
    int judged = validation.evaluation().trials().size();
    request.message(
        "cross-validated in "
            + validation.folds()
            + " folds"
            + (validation.groups() < examples
                ? ", keeping each of " + validation.groups() + " groups whole"
                : "")
            + (judged < examples
                ? "; "
                    + (examples - judged)
                    + " examples could not be held out, as their labels need them"
                : ""));
    Map<String, Object> summary = summary(validation.evaluation(), request);
    summary.put("folds", validation.folds());
    summary.put("groups", validation.groups());
    summary.put(
        "untaught",
        request
            .out()
            .section(
                List.of("untaught", "examples", "unknown", "taken_for"),
                validation.untaught().stream()
                    .map(u -> List.of(u.label(), u.examples(), u.unknown(), u.takenFor()))
                    .toList()));
    request.out().object(summary);
  }

  private static Map<String, Object> summary(Evaluation evaluation, Request request) {
    request.report().ifPresent(page -> ClassifierPages.evaluation(page, evaluation));
    Output out = request.out();
    Map<String, Object> figures =
        Output.fields(
            "examples", evaluation.trials().size(),
            "accuracy", evaluation.accuracy(),
            "balanced_accuracy", evaluation.balancedAccuracy(),
            "unknown", evaluation.unknown(),
            "probability", evaluation.meanProbability(),
            "coverage", evaluation.coverage(),
            "candidates", evaluation.meanCandidates());
    evaluation.areaUnderRoc().ifPresent(area -> figures.put("auc", area));
    out.table(List.copyOf(figures.keySet()), List.of(List.copyOf(figures.values())));
    figures.put(
        "labels",
        out.section(
            List.of("label", "examples", "recall", "precision"),
            evaluation.tallies().stream()
                .map(t -> List.of(t.label(), t.examples(), t.recall(), t.precision()))
                .toList()));
    figures.put(
        "mistakes",
        out.section(
            List.of("input", "truth", "label", "probability"),
            evaluation.mistakes().stream()
                .limit(MISTAKES)
                .map(t -> List.of(t.name(), t.truth(), t.guess(), t.probability()))
                .toList()));
    figures.put("confusion", evaluation.confusion());
    return figures;
  }
}
