package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypicalityTest {
  private static final double NONE = Double.POSITIVE_INFINITY;

  private static double[] misfits(int count, Random random) {
    return DoubleStream.generate(() -> Math.exp(0.4 * random.nextGaussian()))
        .limit(count)
        .toArray();
  }

  @ParameterizedTest
  @CsvSource({"5,0.04", "12,0.04", "30,0.04", "100,0.04", "2000,0.04", "2000,0.2", "2000,0.005"})
  void theShareRefusedIsTheShareAskedFor(int examples, double rate) {
    Random random = new Random(examples);
    var truth = new LogNormalDistribution(0, 0.4);
    double refused =
        DoubleStream.generate(() -> Typicality.fit(misfits(examples, random), NONE).limit(rate))
            .limit(400)
            .map(limit -> 1 - truth.cumulativeProbability(limit))
            .average()
            .orElseThrow();
    assertThat(refused).isBetween(0.5 * rate, 1.25 * rate);
  }

  @ParameterizedTest
  @CsvSource({"1", "3", "40", "500"})
  void anInputIsPastTheLimitJustWhereItsTypicalityIsBelowTheRate(int examples) {
    Typicality typicality = Typicality.fit(misfits(examples, new Random(1)), NONE);
    for (double rate : new double[] {0.001, 0.04, 0.3}) {
      assertThat(typicality.of(typicality.limit(rate) * 1.0001)).isLessThanOrEqualTo(rate);
      assertThat(typicality.of(typicality.limit(rate) * 0.9999)).isGreaterThanOrEqualTo(rate);
    }
  }

  @Test
  void aFewFaultyExamplesSetNoLimitAndAForeignMisfitBoundsAGuess() {
    assertThat(Typicality.fit(new double[] {1, 1.1, 1.2, 1.3, 1e6}, NONE).limit(0.04))
        .isLessThan(5);
    assertThat(Typicality.fit(new double[] {0.3, 0.8}, 0.9).limit(0.04))
        .isCloseTo(0.9, within(1e-5));
    assertThat(Typicality.fit(new double[0], 7).limit(0.04)).isCloseTo(7, within(1e-5));
    assertThat(Typicality.fit(new double[3], NONE).limit(0.04)).isInfinite();
  }
}
