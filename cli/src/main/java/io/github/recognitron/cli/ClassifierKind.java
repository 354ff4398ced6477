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
import java.util.Map;
import picocli.CommandLine.Option;

/**
 * A kind whose recogniser gives each input one label. It says how its files are read; results and
 * evaluations are printed alike for all.
 */
abstract class ClassifierKind<I, M extends Classifier<I, ?>> implements Kind<M> {
  private static final int MATCHES = 3;
  private static final int MISTAKES = 10;

  @AppliesTo("recognize")
  @Option(
      names = "--coverage",
      paramLabel = "P",
      converter = Numbers.Probability.class,
      description = "How often the candidates should hold the truth (default: 0.95).")
  double coverage = Calibration.DEFAULT_COVERAGE;

  @AppliesTo("recognize")
  @Option(names = "--explain", description = "Say how each result came about.")
  boolean explains;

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
    List<List<?>> rows = new ArrayList<>();
    Batch.Printer<Recognition<?>> printer =
        (name, result) -> {
          request
              .report()
              .ifPresent(page -> ClassifierPages.recognition(page, name, model, result, coverage));
          print(name, result, request.out(), rows);
        };
    var batch = new Batch<>("recognising", inputs, request, printer);
    boolean allRead =
        inputs.size() > files.size() ? batch.together(model) : batch.each(model::recognize);
    request.out().table(List.of("input", "outcome", "label", "probability", "candidates"), rows);
    return allRead;
  }

  private void print(String name, Recognition<?> result, Output out, List<List<?>> rows)
      throws IOException {
    String outcome = Output.word(result.outcome());
    List<String> candidates = result.candidates(coverage);
    boolean calibrated = result.isCalibrated(coverage);
    if (out.isJson()) {
      Map<String, Object> fields =
          Output.fields(
              "input", name,
              "outcome", outcome,
              "label", result.bestGuess(),
              "probability", result.probability(),
              "candidates", candidates,
              "calibrated", calibrated);
      if (explains) {
        fields.put("explanation", result.explain());
        fields.put(
            "nearest", result.nearest(MATCHES).stream().map(ClassifierKind::fields).toList());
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

  @Override
  public final void evaluate(M model, Path data, Request request) throws IOException {
    Evaluation evaluation = model.evaluate(examples(model, data, request), request.job());
    request.report().ifPresent(page -> ClassifierPages.evaluation(page, evaluation));
    Output out = request.out();
    Map<String, Object> summary =
        out.summary(
            "examples",
            evaluation.trials().size(),
            "accuracy",
            evaluation.accuracy(),
            "unknown",
            evaluation.unknown(),
            "probability",
            evaluation.meanProbability(),
            "coverage",
            evaluation.coverage(),
            "candidates",
            evaluation.meanCandidates());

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
