package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.operators.series.Gaps;
import io.github.recognitron.recall.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesRecognizerTest {
  private static final Map<String, DoubleUnaryOperator> SHAPES =
      Map.of(
          "bump", x -> Math.exp(-40 * (x - 0.5) * (x - 0.5)),
          "rise", x -> x,
          "wave", x -> 0.5 + 0.5 * Math.sin(4 * Math.PI * x),
          "comb", x -> Math.floor(9 * x) % 2);

  private static final SeriesRecognizer MODEL =
      Recognizers.series().train(examples(8, 1), Job.defaults().withThreads(8));

  /** A tiny channel, the same shape reversed and far from zero, and a dead channel. */
  private static double[][] trace(String shape, int length, Random random) {
    double[][] series = new double[3][length];
    double pace = random.nextDouble(0.85, 1.15);
    for (int t = 0; t < length; t++) {
      double x = Math.pow((double) t / length, pace);
      series[0][t] = 1e-6 * (SHAPES.get(shape).applyAsDouble(x) + 0.03 * random.nextGaussian());
      series[1][t] = 1e9 + SHAPES.get(shape).applyAsDouble(1 - x) + 0.03 * random.nextGaussian();
      series[2][t] = 7;
    }
    return series;
  }

  private static double[][] trace(String shape) {
    return trace(shape, 70, new Random(9));
  }

  private static List<Example<double[][]>> examples(int each, long seed) {
    Random random = new Random(seed);
    List<Example<double[][]>> examples = new ArrayList<>();
    for (int i = 0; i < 3 * each; i++) {
      String shape = List.of("bump", "rise", "wave").get(i % 3);
      double[][] series = trace(shape, random.nextInt(50, 90), random);
      examples.add(new Example<>(series, shape, shape + " " + i / 3));
    }
    return examples;
  }

  private static Example<double[][]> example(String label, double... values) {
    return Example.of(new double[][] {values}, label);
  }

  private static Optional<String> label(SeriesRecognizer model, double... values) {
    return model.recognize(new double[][] {values}).label();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aTinyChannelAndALiftedOneAreEachEnough(int channel) {
    UnaryOperator<Example<double[][]>> alone = e -> example(e.label(), e.input()[channel]);

    Evaluation evaluation =
        Recognizers.series()
            .train(examples(3, 1).stream().map(alone).toList())
            .evaluate(examples(10, 2).stream().map(alone).toList(), Job.defaults());

    assertThat(evaluation.accuracy()).isEqualTo(1);
    assertThat(evaluation.unknown()).isLessThan(0.12);
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    return Models.axioms(
            MODEL.engine(), examples(3, 3).stream().map(e -> MODEL.encode(e.input())).toList())
        .tests();
  }

  @Test
  void noiseAFlatLineAndAnUntaughtShapeAreUnknown() {
    Random random = new Random(1);
    double[][] noise = trace("rise");
    noise[0] = random.doubles(70, 0, 1e-6).toArray();
    noise[1] = random.doubles(70, 1e9, 1e9 + 1).toArray();
    double[][] huge = {{1e300, -1e300}, {0, 0}, {7, 7}};

    assertThat(MODEL.evaluate(examples(20, 2), Job.defaults()).unknown()).isLessThan(0.12);
    assertThat(List.of(noise, trace("comb"), new double[][] {{5e-7}, {1e9 + 0.5}, {7}}, huge))
        .allSatisfy(
            series ->
                assertThat(MODEL.recognize(series).explain().get(0))
                    .contains("unknown", "above the limit"));
  }

  @Test
  void aQueryMayBeFarShorterOrLonger() {
    assertThat(MODEL.recognize(trace("bump", 9, new Random(1))).bestGuess()).isEqualTo("bump");
    assertThat(MODEL.recognize(trace("wave", 900, new Random(1))).bestGuess()).isEqualTo("wave");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8, 9})
  void learnsShortConstantSeriesFromOneExampleEach(int length) {
    IntFunction<double[]> level = n -> DoubleStream.generate(() -> n).limit(length).toArray();

    SeriesRecognizer model =
        Recognizers.series()
            .train(List.of(example("low", level.apply(0)), example("high", level.apply(100))));

    assertThat(label(model, level.apply(5))).contains("low");
    assertThat(label(model, level.apply(90))).contains("high");
    assertThat(label(model, level.apply(900))).isEmpty();
  }

  @Test
  void learnsFromOneExampleOfOneCategory() {
    SeriesRecognizer model = Recognizers.series().train(examples(1, 1).subList(0, 1));

    assertThat(model.recognize(trace("bump")).label()).contains("bump");
    assertThat(model.recognize(trace("comb")).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void gapsAreFilledByStraightLinesAndNearestValues() {
    double gap = Double.NaN;
    double[][] gappy = {{gap, 1, gap, gap, 4, gap}};
    double[][] wave = trace("wave");
    IntStream.range(0, 24).forEach(t -> wave[t % 2][3 * t] = gap);

    assertThat(Gaps.filled(gappy, 1)[0]).containsExactly(1, 1, 2, 3, 4, 4);
    assertThat(gappy[0][0]).isNaN();
    assertThat(MODEL.recognize(wave).bestGuess()).isEqualTo("wave");
  }

  @Test
  void badSeriesAreNamed() {
    Map.of(
            "frame 2, channel 1 is Infinity", new double[][] {{1, Double.POSITIVE_INFINITY}},
            "channel 1 has no values, only gaps", new double[][] {{Double.NaN}},
            "the series has no values", new double[1][0],
            "expected 1 channels, but got 2", new double[2][3])
        .forEach(
            (message, series) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(
                        () ->
                            Recognizers.series()
                                .train(List.of(example("a", 1, 2), Example.of(series, "b"))))
                    .withMessageStartingWith("example 2: " + message));
    assertThatThrownBy(() -> MODEL.recognize(new double[][] {{1}, {1, 2}, {1}}))
        .hasMessage("channel 2 has 2 values, but channel 1 has 1");
  }

  @Test
  void oneWildExampleSpoilsNoOther() {
    List<Example<double[][]>> examples = examples(4, 1);
    examples.get(4).input()[0][20] = 1e9;

    SeriesRecognizer model = Recognizers.series().train(examples);

    assertThat(model.evaluate(examples(5, 2), Job.defaults()).accuracy()).isEqualTo(1);
    assertThat(model.recognize(trace("comb")).outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(model.notes()).anyMatch(note -> note.startsWith("rise 1 looks unlike"));
  }

  @Test
  void aMislabelledExampleIsPointedOut() {
    assertThat(MODEL.notes()).isEmpty();
    assertThat(MODEL.with(List.of(new Example<>(trace("wave"), "rise", "slip"))).notes())
        .contains("slip looks unlike the other examples of 'rise', and more like 'wave'");
  }

  @Test
  void copiesFinishAndAConflictIsSplitEvenly() {
    List<Example<double[][]>> examples =
        new ArrayList<>(Collections.nCopies(10_000, example("a", 1, 2, 3)));
    examples.addAll(List.of(example("b", 3, 0, 3), example("c", 3, 0, 3)));

    SeriesRecognizer model = Recognizers.series().train(examples);

    assertThat(label(model, 1, 2, 3.1)).contains("a");
    assertThat(model.recognize(new double[][] {{3, 0, 3}}).probabilities().values())
        .containsExactly(0.5, 0.5, 0.0);
    assertThat(model.notes()).anyMatch(note -> note.contains("same input under different labels"));
  }

  @Test
  void threadsBatchesAndFilesChangeNothing() throws IOException {
    List<double[][]> queries = examples(8, 4).stream().map(Example::input).toList();
    SeriesRecognizer alone =
        Recognizers.series().train(examples(8, 1), Job.defaults().withThreads(1));
    SeriesRecognizer loaded = Models.reloaded(MODEL, SeriesRecognizer.class);

    assertThat(Arrays.mismatch(Models.bytes(alone), Models.bytes(MODEL))).isEqualTo(-1);
    assertThat(
            loaded.recognizeAll(queries, Job.defaults()).stream().map(Recognition::probabilities))
        .containsExactlyElementsOf(
            queries.stream().map(query -> MODEL.recognize(query).probabilities()).toList());
  }

  @Test
  void aSavedModelLearnsAndForgetsLabels() throws IOException {
    SeriesRecognizer old =
        Models.reloaded(MODEL.withChannelNames(List.of("x", "y", "z")), SeriesRecognizer.class);

    SeriesRecognizer edited =
        old.withoutLabel("wave")
            .with(List.of(Example.of(trace("comb", 64, new Random(2)), "comb")));

    assertThat(edited.recognize(trace("comb")).bestGuess()).isEqualTo("comb");
    assertThat(edited.recognize(trace("bump")).label()).contains("bump");
    assertThat(edited.recognize(trace("wave")).label()).isEmpty();
    assertThat(edited.channelNames()).containsExactly("x", "y", "z");
    assertThat(old.recognize(trace("wave")).label()).contains("wave");
  }

  @Test
  void anEditCanBringADeadChannelToLife() {
    double[] live = trace("bump")[0];
    SeriesRecognizer model =
        Recognizers.series()
            .train(List.of(Example.of(new double[][] {live, new double[70]}, "still")))
            .with(List.of(Example.of(new double[][] {live, trace("wave")[0]}, "shaken")));

    assertThat(
            model.recognize(new double[][] {live, trace("wave", 70, new Random(9))[0]}).nearest(2))
        .extracting(Match::distance)
        .satisfies(distances -> assertThat(distances.get(1)).isGreaterThan(0.1));
  }

  @Test
  void theNearestExamplesAreAligned() {
    double[][] taught = examples(8, 1).get(2).input();
    int last = taught[0].length - 1;
    double[][] slow = new double[3][2 * last + 2];
    IntStream.range(0, 3).forEach(c -> Arrays.setAll(slow[c], t -> taught[c][t / 2]));

    Match match = MODEL.recognize(slow).nearest(3).get(0);

    assertThat(match.name()).isEqualTo("wave 0");
    assertThat(match.distance()).isZero();
    assertThat(match.alignment())
        .hasSize(2 * last + 2)
        .allMatch(pair -> pair.second() == pair.first() / 2);
  }

  @Test
  void singleFramesAreScaledAsWholeSeriesAre() {
    double[][] series = trace("bump");
    float[] frame = new float[3];

    MODEL.normalise(new double[] {series[0][30], series[1][30], series[2][30]}, frame);

    assertThat(frame).isEqualTo(MODEL.keep(series).frame(30));
    assertThat(MODEL.recognizeKept(MODEL.keep(series)).probabilities())
        .isEqualTo(MODEL.recognize(series).probabilities());
  }
}
