package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.testkit.AxiomsAssert;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class VectorRecognizerTest {
  /** Rings in two columns, one tiny and one far from zero, beside noise and a dead column. */
  private static List<Example<double[]>> rings(int count, double blur, long seed) {
    Random random = new Random(seed);
    List<Example<double[]>> examples = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double radius = 1 + i % 3 + blur * random.nextGaussian();
      double angle = random.nextDouble(2 * Math.PI);
      double[] row = {
        1e-6 * radius * Math.cos(angle),
        1e9 + radius * Math.sin(angle),
        50 * random.nextGaussian(),
        7
      };
      examples.add(Example.of(row, "ring " + i % 3));
    }
    return examples;
  }

  private static final VectorRecognizer MODEL =
      Recognizers.vectors().train(rings(900, 0.3, 1), Job.defaults().withThreads(8));

  private static Example<double[]> example(String label, double... row) {
    return Example.of(row, label);
  }

  @Test
  void isAccurateAndCalibratedOnColumnsOfAnyScale() {
    Evaluation evaluation = MODEL.evaluate(rings(2000, 0.3, 2), Job.defaults());

    // No rule can do better than 0.936.
    assertThat(evaluation.accuracy()).isGreaterThan(0.9);
    assertThat(evaluation.meanProbability()).isCloseTo(evaluation.accuracy(), within(0.03));
    assertThat(evaluation.coverage()).isGreaterThan(0.935);
    assertThat(evaluation.meanCandidates()).isLessThan(1.25);
    assertThat(evaluation.unknown()).isCloseTo(0.04, within(0.02));
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    return Models.axioms(
            MODEL.engine(), rings(30, 0.3, 3).stream().map(e -> MODEL.encode(e.input())).toList())
        .tests();
  }

  @Test
  void aRowFarFromAllIsUnknownAndSaysWhy() {
    Recognition<float[]> far = MODEL.recognize(new double[] {2e-5, 1e9, 0, 7});

    assertThat(far.outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(far.explain().get(0)).contains("above the limit");
    assertThat(MODEL.recognize(new double[] {1e300, -1e300, 0, 7}).outcome())
        .isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void threadsBatchesAndFilesChangeNothing() throws IOException {
    List<double[]> rows = rings(300, 0.3, 4).stream().map(Example::input).toList();
    VectorRecognizer alone =
        Recognizers.vectors().train(rings(900, 0.3, 1), Job.defaults().withThreads(1));
    VectorRecognizer loaded = Models.reloaded(MODEL, VectorRecognizer.class);

    assertThat(Arrays.mismatch(Models.bytes(alone), Models.bytes(MODEL))).isEqualTo(-1);
    assertThat(
            loaded.recognizeAll(rows, Job.defaults().withThreads(16)).stream()
                .map(Recognition::probabilities))
        .containsExactlyElementsOf(
            rows.stream().map(row -> MODEL.recognize(row).probabilities()).toList());
  }

  @Test
  void learnsFromOneExampleACategoryAndFromOneCategory() {
    VectorRecognizer two =
        Recognizers.vectors().train(List.of(example("low", 0, 0), example("high", 10, 10)));
    VectorRecognizer one = Recognizers.vectors().train(List.of(example("only", 5, 100)));

    assertThat(two.recognize(new double[] {2, 1}).label()).contains("low");
    assertThat(two.recognize(new double[] {2, 1}).candidates()).containsExactly("low", "high");
    assertThat(two.recognize(new double[] {2, 1}).explain())
        .anyMatch(line -> line.contains("too few"));
    assertThat(one.recognize(new double[] {5.1, 101}).label()).contains("only");
    assertThat(one.recognize(new double[] {-5, 300}).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void oneExampleUnderTwoLabelsIsSplitEvenlyAndNamed() {
    VectorRecognizer model =
        Recognizers.vectors()
            .train(List.of(example("a", 1, 2), example("b", 1, 2), example("b", 5, 0)));

    Recognition<float[]> result = model.recognize(new double[] {1, 2});

    assertThat(result.outcome()).isEqualTo(Outcome.AMBIGUOUS);
    assertThat(result.probabilities().values()).containsExactly(0.5, 0.5);
    assertThat(model.notes())
        .anyMatch(note -> note.startsWith("example 1 ('a') and example 2 ('b')"));
  }

  @Test
  void oneExampleTenThousandTimesFinishes() {
    List<Example<double[]>> examples =
        new ArrayList<>(Collections.nCopies(10_000, example("common", 1, 1)));
    examples.add(example("rare", 2, 1));

    VectorRecognizer model = Recognizers.vectors().train(examples);

    assertThat(model.recognize(new double[] {1, 1}).label()).contains("common");
    assertThat(model.recognize(new double[] {2, 1}).label()).contains("rare");
  }

  @Test
  void repeatedRowsGetTheSharesOfTheirLabels() {
    List<Example<double[]>> examples = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      examples.add(example(i < 10 ? "b" : "a", 0));
      examples.add(example(i < 10 ? "a" : "b", 1));
    }

    VectorRecognizer model = Recognizers.vectors().train(examples);

    assertThat(model.recognize(new double[] {0}).probabilities().get("a"))
        .isCloseTo(0.9, within(1e-6));
    assertThat(model.recognize(new double[] {1}).probabilities().get("b"))
        .isCloseTo(0.9, within(1e-6));
    AxiomsAssert.assertThat(
            Models.axioms(model.engine(), List.of(model.encode(new double[] {0.3}))))
        .hold();
  }

  @Test
  void neitherCopiesNorOneWildValueSpoilTheRest() {
    List<Example<double[]>> examples = new ArrayList<>(rings(300, 0.1, 1));
    examples.addAll(rings(300, 0.1, 1));
    examples.add(example("ring 0", 9999, 1e9, 0, 7));

    Evaluation evaluation =
        Recognizers.vectors().train(examples).evaluate(rings(500, 0.1, 2), Job.defaults());

    assertThat(evaluation.accuracy()).isGreaterThan(0.95);
    assertThat(evaluation.unknown()).isLessThan(0.07);
  }

  @Test
  void fortyEqualReadingsAndOneOtherGiveAUsableWidth() {
    List<Example<double[]>> examples =
        new ArrayList<>(Collections.nCopies(40, example("usual", 5)));
    examples.add(example("odd", 6));

    Recognition<float[]> result =
        Recognizers.vectors().train(examples).recognize(new double[] {5.01});

    assertThat(result.label()).contains("usual");
    assertThat(result.probability()).isBetween(0.5, 1.0);
  }

  @Test
  void manyRowsOnOneLineFinish() {
    List<Example<double[]>> examples =
        new Random(1).doubles(5200).mapToObj(x -> example("band " + (int) (20 * x), x)).toList();

    assertThat(Recognizers.vectors().train(examples).recognize(new double[] {0.525}).label())
        .contains("band 10");
  }

  @Test
  void badRowsAreNamed() {
    assertThatThrownBy(() -> MODEL.recognizeAll(List.of(new double[4], new double[3])))
        .hasMessageStartingWith("input 2: ");
    assertThatThrownBy(
            () ->
                Recognizers.vectors().train(List.of(example("a", 1, 2), example("b", 1, 1 / 0.0))))
        .hasMessage("example 2: value 2 is Infinity");
    assertThatThrownBy(() -> MODEL.recognize(new double[2]))
        .hasMessage("expected 4 values, but got 2");
  }
}
