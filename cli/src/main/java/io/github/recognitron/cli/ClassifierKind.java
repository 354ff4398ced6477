package io.github.recognitron.cli;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.cli.report.ClassifierPages;
import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Evaluation;
import io.github.recognitron.sdk.Match;
import io.github.recognitron.sdk.Recognition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A kind whose recogniser gives each input one label. It says how its files are read; results and
 * evaluations are printed alike for all.
 */
abstract class ClassifierKind<I, M extends Classifier<I, ?>> implements Kind<M> {
  private static final int MATCHES = 3;
  private static final int MISTAKES = 10;

  /** Returns the inputs in one file: itself, or its rows. */
  abstract List<Input<I>> inputs(M model, Path file, Request request) throws IOException;

  /** Returns the labelled examples to evaluate on. */
  abstract List<Example<I>> examples(M model, Path data, Request request) throws IOException;

  @Override
  public final boolean recognize(M model, List<Path> files, Request request) throws IOException {
    List<Input<I>> inputs = new ArrayList<>();
    for (Path file : files) {
      try {
        inputs.addAll(inputs(model, file, request));
      } catch (IOException e) {
        inputs.add(Input.failed(file.toString(), e));
      }
    }
    double coverage =
        request.option("--coverage", Double.class).orElse(Calibration.DEFAULT_COVERAGE);
    List<List<?>> rows = new ArrayList<>();
    Input.Printer<Recognition<?>> printer =
        (name, result) -> {
          request
              .report()
              .ifPresent(page -> ClassifierPages.recognition(page, name, model, result, coverage));
          print(name, result, coverage, request, rows);
        };
    boolean allRead =
        inputs.size() > files.size()
            ? processRows(inputs, (Classifier<I, ?>) model, request, printer)
            : Input.process(inputs, model::recognize, request, printer);
    request.out().table(List.of("input", "outcome", "label", "probability", "candidates"), rows);
    return allRead;
  }

  private static <I, P> boolean processRows(
      List<Input<I>> rows,
      Classifier<I, P> model,
      Request request,
      Input.Printer<Recognition<?>> printer)
      throws IOException {
    return Input.processRows(rows, model, request, printer::print);
  }

  private static void print(
      String name, Recognition<?> result, double coverage, Request request, List<List<?>> rows)
      throws IOException {

    String outcome = result.outcome().name().toLowerCase(Locale.ROOT);
    List<String> candidates = result.candidates(coverage);
    boolean calibrated = result.isCalibrated(coverage);
    Output out = request.out();
    if (out.isJson()) {
      Map<String, Object> fields =
          Output.fields(
              "input", name,
              "outcome", outcome,
              "label", result.bestGuess(),
              "probability", result.probability(),
              "candidates", candidates,
              "calibrated", calibrated);
      if (request.flag("--explain")) {
        fields.put("explanation", result.explain());
        fields.put(
            "nearest", result.nearest(MATCHES).stream().map(ClassifierKind::fields).toList());
      }
      out.object(fields);
    } else if (request.flag("--explain")) {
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

  @Override
  public final void evaluate(M model, Path data, Request request) throws IOException {
    Evaluation evaluation = model.evaluate(examples(model, data, request), request.job());
    request.report().ifPresent(page -> ClassifierPages.evaluation(page, evaluation));
    Output out = request.out();
    Map<String, Object> summary =
        Output.fields(
            "examples", evaluation.trials().size(),
            "accuracy", evaluation.accuracy(),
            "unknown", evaluation.unknown(),
            "probability", evaluation.meanProbability(),
            "coverage", evaluation.coverage(),
            "candidates", evaluation.meanCandidates());
    out.table(List.copyOf(summary.keySet()), List.of(List.copyOf(summary.values())));
    summary.put(
        "labels",
        out.section(
            List.of("label", "examples", "recall", "precision"),
            evaluation.tallies().stream()
                .map(t -> List.of(t.label(), t.examples(), t.recall(), t.precision()))
                .toList()));
    summary.put(
        "mistakes",
        out.section(
            List.of("input", "truth", "label", "probability"),
            evaluation.mistakes().stream()
                .limit(MISTAKES)
                .map(t -> List.of(t.name(), t.truth(), t.guess(), t.probability()))
                .toList()));
    summary.put("confusion", evaluation.confusion());
    out.object(summary);
  }
}
