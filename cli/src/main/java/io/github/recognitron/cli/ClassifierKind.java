package io.github.recognitron.cli;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.cli.report.ClassifierPages;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.CrossValidation;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.RecognizerKind;
import io.github.recognitron.sdk.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/**
 * A kind whose recogniser gives each input one label. It says how its files are read; results and
 * evaluations are printed alike for all.
 */
abstract class ClassifierKind<I, M extends Classifier<I, ?>> implements Kind<M> {

  private static final int ROWS_AT_ONCE = 2048;

  /** Fewer, as progress shows only between blocks, and a photograph is slow to read. */
  private static final int FILES_AT_ONCE = 256;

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

  @AppliesTo({"train", "recognize", "evaluate"})
  @Option(
      names = "--refusal-rate",
      paramLabel = "SHARE",
      converter = Numbers.Share.class,
      description = "The share of real inputs that may be called unknown (default: 0.04).")
  Optional<Double> refusalRate = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--group-by-name",
      paramLabel = "REGEX",
      description = "Finds each example's source, such as its speaker, in its file's name.")
  Optional<Pattern> source = Optional.empty();

  @Override
  public String name() {
    return RecognizerKind.of(type()).name();
  }

  /** Reads the examples to train on. */
  abstract Lesson<I, M> lesson(Path data, Request request) throws IOException;

  /** Returns the inputs in one file: itself, or its rows. */
  abstract List<Input<I>> inputs(M model, Path file, Request request) throws IOException;

  /** Returns whether thousands of files fit in memory, once {@link #inputs} have been read. */
  boolean hasSmallInputs() {
    return false;
  }

  /** Returns the labelled examples to evaluate on. */
  abstract List<Example<I>> examples(M model, Path data, Request request) throws IOException;

  /** Returns what else is done with the results of these files, having claimed its outputs. */
  Sequel sequel(M model, List<Path> files, Request request) throws IOException {
    return Sequel.NONE;
  }

  /** Returns what a user should be told of a model that has just been trained. */
  List<String> findings(M model) {
    return List.of();
  }

  @Override
  public final M train(Path data, Request request) throws IOException {
    Lesson<I, M> lesson = lesson(data, request);
    LabelNotes.twins(lesson.examples()).forEach(request::message);
    M model = refusing(lesson.trainer().train(grouped(lesson.examples()), request.job()));
    findings(model).forEach(request::message);
    return model;
  }

  private M refusing(M model) {
    return refusalRate.map(model::withRefusalRate).map(type()::cast).orElse(model);
  }

  private List<Example<I>> grouped(List<Example<I>> examples) {
    return source
        .map(
            pattern ->
                examples.stream().map(e -> e.withGroup(sourceOf(e.name(), pattern))).toList())
        .orElse(examples);
  }

  private static String sourceOf(String name, Pattern pattern) {
    Matcher matcher = pattern.matcher(name.substring(name.lastIndexOf('/') + 1));
    Require.that(matcher.find(), "%s: --group-by-name finds no '%s' in its name", name, pattern);
    return Objects.requireNonNullElse(matcher.group(Math.min(1, matcher.groupCount())), "");
  }

  @Override
  public boolean recognize(M saved, List<Path> files, Request request) throws IOException {
    M model = refusing(saved);
    Sequel sequel = sequel(model, files, request);
    List<Input<I>> inputs = Input.in(files, file -> inputs(model, file, request), request.job());
    var results = new RecognitionPrinter(request.out(), coverage, explains);
    Batch.Printer<Recognition<?>> printer =
        (name, result) -> {
          request
              .report()
              .ifPresent(page -> ClassifierPages.recognition(page, name, model, result, coverage));
          results.print(name, result);
          sequel.take(name, result);
        };
    var batch = new Batch<>("recognising", inputs, request, printer);
    boolean hasRows = inputs.size() > files.size();
    boolean allRead =
        (hasRows || hasSmallInputs())
            ? batch.together(model, hasRows ? ROWS_AT_ONCE : FILES_AT_ONCE)
            : batch.each(model::recognize);
    results.finish();
    sequel.finish();
    return allRead;
  }

  @Override
  public final void evaluate(M model, Path data, Request request) throws IOException {
    List<Example<I>> examples = examples(model, data, request);
    LabelNotes.untaught(examples, model.labels()).forEach(request::message);
    EvaluationPrinter.print(refusing(model).evaluate(examples, request.job()), request);
  }

  @Override
  public final void crossValidate(Path data, Request request) throws IOException {
    Lesson<I, M> lesson = lesson(data, request);
    LabelNotes.twins(lesson.examples()).forEach(request::message);
    Trainer<Example<I>, M> trainer = (some, job) -> refusing(lesson.trainer().train(some, job));
    EvaluationPrinter.print(
        CrossValidation.of(trainer, grouped(lesson.examples()), request.job()),
        lesson.examples().size(),
        request);
  }
}
