package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.recall.RecallEngine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts that every {@link Classifier} has, and the one way of putting them together. */
record Assembly<P>(RecallEngine<P> engine, Calibration calibration, List<String> notes) {
  /** Ranks an example that also has another label below every other as a prototype. */
  private static final double LAST_RESORT = 1e9;

  /** Suits discriminants whose targets are 0 and 1. */
  private static final double UNCALIBRATED_SHARPNESS = 5;

  /**
   * Makes a learned discriminant into a calibrated engine that meets the axioms.
   *
   * @param heldOut for each example, the scores that it got from training without it
   * @param misfitLimit the misfit above which an input is unknown
   */
  static <P> Assembly<P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      TrainingSet<P> examples,
      Discriminant<P> discriminant,
      List<Scores> heldOut,
      double misfitLimit) {
    return of(space, operator, examples, Fit.of(discriminant, heldOut), misfitLimit);
  }

  /** Does the same where only some examples have held-out scores. */
  static <P> Assembly<P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      TrainingSet<P> examples,
      Fit<P> fit,
      double misfitLimit) {
    double[] counts = examples.counts();
    int[] truth = fit.judged().stream().mapToInt(examples::category).toArray();
    int[] judged = new int[counts.length];
    Arrays.stream(truth).forEach(category -> judged[category]++);
    int[] fair = IntStream.range(0, truth.length).filter(i -> judged[truth[i]] > 1).toArray();
    Calibration calibration =
        Calibration.fit(
            Arrays.stream(fair).mapToObj(fit.heldOut()::get).toList(),
            Arrays.stream(fair).map(i -> truth[i]).toArray(),
            UNCALIBRATED_SHARPNESS);
    double[] margins = new double[examples.size()];
    for (int i = 0; i < truth.length; i++) {
      margins[fit.judged().get(i)] = fit.heldOut().get(i).margin(truth[i]);
    }
    Conflicts.Found<P> conflicts =
        Conflicts.find(examples, operator, fit.discriminant(), calibration);
    List<P> prototypes =
        SureExamples.choose(
            space,
            operator,
            examples.inputs(),
            examples.categories(),
            counts.length,
            i -> conflicts.involves(i) ? conflicts.share(i) - LAST_RESORT : margins[i]);
    SimilarityMeasure<P> measure =
        DiscriminantSimilarity.softmax(
            space,
            operator,
            Categories.of(
                examples.labels(), conflicts.clearOf(prototypes, space, examples.inputs()), counts),
            conflicts.discriminant(),
            calibration.sharpness());
    RecallEngine<P> engine =
        RecallEngine.of(space, operator, measure, new SimilarityCut<>(measure, calibration.cut()));
    Assembly<P> assembly =
        new Assembly<>(engine.withMisfitLimit(misfitLimit), calibration, conflicts.notes());
    return calibration.supports(Calibration.DEFAULT_COVERAGE) || counts.length == 1
        ? assembly
        : assembly.withNotes(
            List.of(
                "with so few examples, probabilities are rough and every label stays a candidate;"
                    + " 19 examples, in labels that have two or more, are enough"));
  }

  Assembly<P> withNotes(List<String> more) {
    return new Assembly<>(
        engine, calibration, Stream.concat(notes.stream(), more.stream()).toList());
  }

  Assembly<P> withEngine(RecallEngine<P> other) {
    return new Assembly<>(other, calibration, notes);
  }

  void save(PartWriter out) {
    out.write(engine).write(calibration).writeList(notes);
  }

  static <P> Assembly<P> read(PartReader in) {
    return new Assembly<P>(
        in.read(RecallEngine.class), in.read(Calibration.class), in.readList(String.class));
  }
}
