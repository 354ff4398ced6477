package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.testkit.RecallLaws;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Rows and series that arrive damaged. */
class RestoringTest {
  private static final int WIDTH = 8;
  private static final int LENGTH = 80;
  private static final Random TEACHING = new Random(1);
  private static final List<Example<double[]>> ROWS =
      IntStream.range(0, 400).mapToObj(i -> Example.of(row(i % 2, TEACHING), "c" + i % 2)).toList();
  private static final List<Example<double[][]>> WAVES =
      IntStream.range(0, 30)
          .mapToObj(i -> Example.of(wave(1 + i % 3, LENGTH, TEACHING), "w" + (1 + i % 3)))
          .toList();
  private static final VectorRecognizer TABLE = Recognizers.vectors().train(ROWS);
  private static final SeriesRecognizer SERIES = Recognizers.series().train(WAVES);

  private final Random random = new Random(2);

  /** The first cell alone tells the label. The others all follow one hidden value. */
  private static double[] row(int label, Random random) {
    double hidden = random.nextGaussian();
    double[] row = new double[WIDTH];
    Arrays.setAll(row, k -> 100 * k + k * hidden + 0.05 * random.nextGaussian());
    row[0] = 5 * label + 0.3 * random.nextGaussian();
    return row;
  }

  private static double[][] wave(int turns, int length, Random random) {
    double phase = 0.2 * random.nextGaussian();
    double[] values = new double[length];
    Arrays.setAll(
        values,
        t ->
            1000
                + 10 * Math.sin(phase + 2 * Math.PI * turns * t / length)
                + 0.2 * random.nextGaussian());
    return new double[][] {values};
  }

  private static <I, P> RecallLaws<P> laws(
      Classifier<I, P> model, List<Example<I>> examples, Restorer<P> restorer) {
    return RecallLaws.of(
        (DivisibleSpace<P>) model.engine().space(),
        restorer,
        examples.stream().limit(6).map(e -> model.encode(e.input())).toList());
  }

  @TestFactory
  Stream<DynamicTest> rowsAndSeriesKeepTheLaws() {
    return Stream.concat(
        laws(TABLE, ROWS, TABLE.engine()).tests(), laws(SERIES, WAVES, SERIES.engine()).tests());
  }

  @Test
  void theLawsCatchARestorerThatIgnoresWhatIsMissing() {
    Restorer<float[]> deaf = (pattern, missing) -> TABLE.engine().recall(pattern);

    assertThat(laws(TABLE, ROWS, deaf).violations())
        .extracting(message -> message.substring(0, message.indexOf(':')))
        .containsExactly("recall (iii)", "recall (iv)", "recall (v)");
  }

  @Test
  void theLawsCatchARestorerThatMeddles() {
    BitSet first = BitSet.valueOf(new long[] {1});
    Restorer<float[]> meddler =
        (pattern, missing) -> TABLE.engine().recall(pattern, missing.isEmpty() ? first : missing);

    assertThat(laws(TABLE, ROWS, meddler).violations())
        .anyMatch(message -> message.startsWith("recall (ii)"))
        .anyMatch(message -> message.startsWith("recall (vi)"));
  }

  @Test
  void emptyAndWildCellsComeBackInTheirOwnUnits() {
    double[] whole = row(1, random);
    double[] damaged = whole.clone();
    damaged[3] = Double.NaN;
    damaged[6] = -9999;

    Recognition<float[]> result = TABLE.recognize(damaged);

    double[] restored = TABLE.restored(damaged, result);
    assertThat(result.label()).contains("c1");
    assertThat(result.recall().replaced().cardinality()).isEqualTo(2);
    assertThat(restored).containsExactly(whole, within(0.5));
    assertThat(restored[5]).isEqualTo(whole[5]);
  }

  @Test
  void losingTheCellThatTellsWidensProbabilitiesAndCandidates() {
    List<Recognition<float[]>> results = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      double[] row = row(i % 2, random);
      row[0] = Double.NaN;
      results.add(TABLE.recognize(row));
    }

    assertThat(results.stream().mapToDouble(Recognition::probability).average().orElseThrow())
        .isLessThan(0.75);
    assertThat(results).filteredOn(r -> r.candidates().size() == 2).hasSizeGreaterThan(54);
    assertThat(TABLE.recognize(row(0, random)).candidates()).containsExactly("c0");
  }

  @Test
  void aCellSomewhatOutOfRangeMakesARowUnknownAndIsNotReplaced() {
    double[] row = row(1, random);
    row[0] = 15;

    assertThat(TABLE.recognize(row))
        .returns(Outcome.UNKNOWN, Recognition::outcome)
        .returns(0.0, Recognition::replacedShare);
  }

  @Test
  void gapsSpikesAndStuckStretchesAreRestoredAtAnyLength() {
    for (int length : new int[] {LENGTH, 2 * LENGTH}) {
      double[] clean = wave(3, length, random)[0];
      double[][] damaged = {clean.clone()};
      Arrays.fill(damaged[0], length / 8, length / 4, Double.NaN);
      Arrays.fill(damaged[0], length / 2, length * 5 / 8, clean[length / 2]);
      damaged[0][length - 9] = 1e6;

      Recognition<Sequence> result = SERIES.recognize(damaged);

      assertThat(result.bestGuess()).isEqualTo("w3");
      assertThat(SERIES.restored(damaged, result)[0]).containsExactly(clean, within(2.0));
      assertThat(result.stages().get(0).replaced()).isBetween(0.25, 0.3);
    }
  }

  @Test
  void aSeriesThatIsMostlyGapsIsUnknownAndSaysWhy() {
    double[][] series = wave(1, LENGTH, random);
    IntStream.range(0, LENGTH).filter(t -> t % 3 > 0).forEach(t -> series[0][t] = Double.NaN);

    Recognition<Sequence> result = SERIES.withRefusalRate(0).recognize(series);

    assertThat(result.bestGuess()).isEqualTo("w1");
    assertThat(result.toString()).startsWith("unknown").contains("too little of it");
  }

  @Test
  void restoringCanBeTurnedOff() {
    VectorRecognizer plain = Recognizers.vectors().withoutRestoring().train(ROWS.subList(0, 40));
    double[] row = row(1, random);
    row[6] = -9999;

    assertThat(plain.canRestore()).isFalse();
    assertThat(plain.recognize(row).replacedShare()).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TABLE.recognize(row, BitSet.valueOf(new long[] {1 << 20})))
        .withMessageContaining("value 21 is marked as missing");
  }
}
