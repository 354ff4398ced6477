package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.recall.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** "Unknown", probabilities and candidates mean what they say, on data that is awkward for them. */
class PromisesTest {
  /** Overlapping clouds, each 2.5 deviations out along a column of its own. */
  private static Example<double[]> cloud(int label, Random random) {
    double[] row = IntStream.range(0, 6).mapToDouble(k -> random.nextGaussian()).toArray();
    row[label] += 2.5;
    return Example.of(row, "cloud " + label);
  }

  private static List<Example<double[]>> clouds(int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count).mapToObj(i -> cloud(i % 3, random)).toList();
  }

  private static double[] shaken(double[] values, double noise, Random random) {
    return Arrays.stream(values).map(value -> value + noise * random.nextGaussian()).toArray();
  }

  private static List<Example<double[]>> thrice(List<Example<double[]>> examples) {
    Random random = new Random(0);
    return Collections.nCopies(3, examples).stream()
        .flatMap(List::stream)
        .map(example -> example.withInput(shaken(example.input(), 0.03, random)))
        .toList();
  }

  private static final VectorRecognizer MODEL = Recognizers.vectors().train(clouds(600, 1));

  private static void assertKept(Evaluation evaluation) {
    assertThat(evaluation.unknown()).isLessThan(0.08);
    assertThat(evaluation.coverage()).isGreaterThan(0.92);
    assertThat(evaluation.meanProbability()).isCloseTo(evaluation.accuracy(), within(0.05));
  }

  @Test
  void rowsThatWereMeasuredThreeTimesAreHeldOutTogether() {
    VectorRecognizer model = Recognizers.vectors().train(thrice(clouds(300, 1)));

    assertKept(model.evaluate(clouds(1500, 2)));
    assertThat(model.notes()).anyMatch(note -> note.contains("near copies of"));
  }

  @Test
  void aFewRowsUnderTwoLabelsDoNotHideTheCopies() {
    List<Example<double[]>> rows = new ArrayList<>(thrice(clouds(90, 1)));
    rows.add(Example.of(rows.get(0).input(), "cloud 1"));
    rows.add(Example.of(rows.get(3).input(), "cloud 2"));

    assertThat(Recognizers.vectors().train(rows).evaluate(clouds(300, 2)).unknown())
        .isLessThan(0.1);
  }

  @Test
  void twoSourcesAreEnoughToHoldOut() {
    List<Example<double[]>> rows = clouds(300, 1);
    VectorRecognizer model =
        Recognizers.vectors()
            .train(
                IntStream.range(0, 300)
                    .mapToObj(i -> rows.get(i).withGroup("site " + i % 2))
                    .toList());

    assertThat(model.calibration().examples()).isEqualTo(300);
    assertKept(model.evaluate(clouds(1500, 2)));
  }

  @Test
  void rowsOfFewColumnsThatMerelyLieCloseAreNotCopies() {
    Random random = new Random(8);
    for (int columns = 1; columns <= 3; columns++) {
      int width = columns;
      List<Example<double[]>> rows =
          IntStream.range(0, 200)
              .mapToObj(i -> Example.of(shaken(new double[width], 1, random), "label " + i % 2))
              .toList();
      assertThat(Recognizers.vectors().train(rows).notes())
          .noneMatch(note -> note.contains("copies"));
    }
  }

  private static List<Example<double[][]>> waves(int count, int copies, long seed) {
    Random random = new Random(seed);
    List<Example<double[][]>> waves = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double step = 0.2 + 0.1 * (i % 2) + 0.03 * random.nextGaussian();
      double[] wave =
          shaken(
              IntStream.range(0, 48).mapToDouble(t -> Math.sin(step * t)).toArray(), 0.3, random);
      for (int copy = 0; copy < copies; copy++) {
        waves.add(Example.of(new double[][] {shaken(wave, 0.01, random)}, "wave " + i % 2));
      }
    }
    return waves;
  }

  @Test
  void soAreSeries() {
    assertKept(Recognizers.series().train(waves(120, 3, 1)).evaluate(waves(400, 1, 2)));
  }

  private static List<Example<double[]>> survey(int count, long seed) {
    Random random = new Random(seed);
    List<Example<double[]>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double[] answers = random.ints(8, 0, 2).asDoubleStream().toArray();
      double yes = 0.2 + 0.3 * (answers[0] + answers[1]);
      rows.add(Example.of(answers, random.nextDouble() < yes ? "yes" : "no"));
    }
    return rows;
  }

  @Test
  void aRowOfASurveyIsNotCertainForHavingBeenSeen() {
    Evaluation evaluation = Recognizers.vectors().train(survey(600, 1)).evaluate(survey(3000, 2));

    assertKept(evaluation);
    assertThat(evaluation.trials()).allMatch(trial -> trial.probability() < 0.999);
  }

  @Test
  void aRareLabelIsACandidateAsOftenAsAnyOther() {
    Random random = new Random(3);
    List<Example<double[]>> examples = new ArrayList<>(clouds(900, 1));
    IntStream.range(0, 40).forEach(i -> examples.add(cloud(3, random)));

    Evaluation rare =
        Recognizers.vectors()
            .train(examples)
            .evaluate(IntStream.range(0, 500).mapToObj(i -> cloud(3, random)).toList());

    assertThat(rare.accuracy()).isLessThan(0.8);
    assertThat(rare.coverage()).isGreaterThan(0.89);
  }

  @Test
  void uniformNoiseOverTheTaughtRangeIsUnknown() {
    Random random = new Random(4);
    List<Example<double[]>> onCurves = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      double along = random.nextDouble(6);
      int label = i % 2;
      double[] row =
          IntStream.range(0, 8).mapToDouble(k -> Math.sin(along + k * (1 + label))).toArray();
      onCurves.add(Example.of(shaken(row, 0.1, random), "curve " + label));
    }
    List<Example<double[]>> noise =
        IntStream.range(0, 500)
            .mapToObj(i -> Example.of(random.doubles(8, -1, 1).toArray(), "noise"))
            .toList();

    assertThat(Recognizers.vectors().train(onCurves).evaluate(noise).unknown()).isGreaterThan(0.9);
  }

  @Test
  void theRefusalRateCanBeChangedOnASavedModel() throws IOException {
    List<Example<double[]>> fresh = clouds(2000, 2);
    VectorRecognizer loaded = Models.reloaded(MODEL, VectorRecognizer.class);
    VectorRecognizer strict = Models.reloaded(loaded.withRefusalRate(0.2), VectorRecognizer.class);

    assertThat(loaded.evaluate(fresh).unknown()).isCloseTo(0.04, within(0.025));
    assertThat(strict.refusalRate()).isEqualTo(0.2);
    assertThat(strict.evaluate(fresh).unknown()).isCloseTo(0.2, within(0.05));
    assertThat(loaded.withRefusalRate(0).evaluate(fresh).unknown()).isZero();
    assertThat(
            fresh.stream()
                .mapToDouble(e -> loaded.recognize(e.input()).typicality())
                .average()
                .orElseThrow())
        .isCloseTo(0.5, within(0.05));
    assertThatThrownBy(() -> loaded.withRefusalRate(1)).hasMessageContaining("below 1");
  }

  @Test
  void oneExampleALabelLetsMostRealRowsThrough() {
    VectorRecognizer model = Recognizers.vectors().train(clouds(3, 1));

    assertThat(model.evaluate(clouds(300, 2)).unknown()).isLessThan(0.25);
    assertThat(model.recognize(new double[] {20, -20, 20, -20, 20, -20}).outcome())
        .isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void aGroupThatHoldsNearlyEveryExamplePromisesNothing() {
    List<Example<double[]>> rows = clouds(150, 1);
    List<Example<double[]>> lopsided =
        IntStream.range(0, 150)
            .mapToObj(i -> rows.get(i).withGroup(i < 6 ? "guest" : "host"))
            .toList();

    assertThat(Recognizers.vectors().train(lopsided).recognize(new double[6]).isCalibrated(0.95))
        .isFalse();
  }

  @Test
  void oneLabelIsNotCertain() {
    Random random = new Random(5);
    VectorRecognizer model =
        Recognizers.vectors()
            .train(IntStream.range(0, 100).mapToObj(i -> cloud(0, random)).toList());
    Recognition<float[]> usual = model.recognize(new double[] {2.5, 0, 0, 0, 0, 0});
    Recognition<float[]> strange = model.recognize(new double[] {-4, 4, -4, 4, -4, 4});

    assertThat(usual.probability()).isBetween(0.9, 0.99);
    assertThat(usual.isCalibrated(0.95)).isFalse();
    assertThat(strange.outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(strange.probability()).isLessThan(0.1);
  }

  @Test
  void copiesAndLabelsOfOneExamplePromiseNothing() {
    List<Example<double[]>> lopsided = new ArrayList<>(clouds(30, 1));
    IntStream.range(0, 10)
        .forEach(i -> lopsided.add(Example.of(new double[] {i, 9, i, 9, i, 9}, "one " + i)));
    double[] row = new double[6];

    assertThat(Recognizers.vectors().train(clouds(30, 1)).recognize(row).isCalibrated(0.95))
        .isTrue();
    assertThat(Recognizers.vectors().train(thrice(clouds(12, 1))).recognize(row).isCalibrated(0.95))
        .isFalse();
    assertThat(Recognizers.vectors().train(lopsided).recognize(row).isCalibrated(0.95)).isFalse();
  }

  @Test
  void crossValidationKeepsCopiesTogetherAndLeavesLabelsUntaught() {
    List<Example<double[]>> examples = new ArrayList<>(clouds(90, 1));
    Random random = new Random(6);
    IntStream.range(0, 20)
        .forEach(
            i ->
                examples.add(
                    Example.of(shaken(new double[] {-5, -5, -5, 5, 5, 5}, 1, random), "far")));

    CrossValidation validation =
        CrossValidation.of(Recognizers.vectors(), thrice(examples), Job.defaults());

    assertThat(validation.groups()).isBetween(100, 110);
    assertThat(validation.evaluation().trials()).hasSize(330);
    assertThat(validation.evaluation().accuracy()).isBetween(0.8, 0.97);
    assertThat(validation.untaught())
        .hasSize(4)
        .contains(new CrossValidation.Untaught("far", 60, 1, ""));
  }

  @Test
  void namedGroupsShowWhatANewSourceWouldGet() {
    // Each patient has a place of their own, and a label that nothing else predicts.
    Random random = new Random(7);
    List<Example<double[]>> visits = new ArrayList<>();
    for (int patient = 0; patient < 30; patient++) {
      double[] centre = shaken(new double[6], 1, random);
      for (int visit = 0; visit < 6; visit++) {
        visits.add(
            new Example<>(shaken(centre, 0.5, random), "label " + patient % 2, "", "p" + patient));
      }
    }
    List<Example<double[]>> unnamed = visits.stream().map(visit -> visit.withGroup("")).toList();

    assertThat(
            CrossValidation.of(Recognizers.vectors(), visits, Job.defaults())
                .evaluation()
                .accuracy())
        .isLessThan(0.68);
    assertThat(
            CrossValidation.of(Recognizers.vectors(), unnamed, Job.defaults())
                .evaluation()
                .accuracy())
        .isGreaterThan(0.75);
  }

  @Test
  void theAreaUnderTheCurveIsTheShareOfPairsInOrder() {
    List<Example<double[]>> rows = survey(300, 2);
    VectorRecognizer model = Recognizers.vectors().train(survey(100, 1));
    double[] yes =
        rows.stream()
            .mapToDouble(row -> model.recognize(row.input()).probabilities().get("yes"))
            .toArray();
    double inOrder = 0;
    int pairs = 0;
    for (int i = 0; i < yes.length; i++) {
      for (int j = 0; j < yes.length; j++) {
        if (rows.get(i).label().equals("yes") && rows.get(j).label().equals("no")) {
          inOrder += (Math.signum(yes[i] - yes[j]) + 1) / 2;
          pairs++;
        }
      }
    }

    assertThat(model.evaluate(rows).areaUnderRoc().orElseThrow())
        .isCloseTo(inOrder / pairs, within(1e-4));
    assertThat(MODEL.evaluate(clouds(9, 2)).areaUnderRoc()).isEmpty();
  }
}
