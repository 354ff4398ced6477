package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  private static final Categories<String> FIVE =
      Categories.of(List.of("a", "b", "c", "d", "e"), List.of("a", "b", "c", "d", "e"));

  /** Unit noise around 2 for the truth: the exact posterior has a sharpness of 2. */
  private static List<Scores> noisy(int count, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                Scores.of(
                    IntStream.range(0, 5)
                        .mapToDouble(j -> random.nextGaussian() + (j == 0 ? 2 : 0))
                        .toArray()))
        .toList();
  }

  private static Similarities probabilities(Scores scores, Calibration calibration) {
    double[] logs = Arrays.stream(scores.toArray()).map(s -> s * calibration.sharpness()).toArray();
    return Similarities.of(Scores.of(logs), FIVE.all(), FIVE);
  }

  @Test
  void findsTheTrueSharpnessAndKeepsItsPromiseOnNewData() {
    Calibration calibration = Calibration.fit(noisy(5000, 1), new int[5000], 1);

    assertThat(calibration.sharpness()).isCloseTo(2, within(0.15));
    for (double coverage : new double[] {0.9, 0.95, 0.99}) {
      long covered =
          noisy(5000, 2).stream()
              .filter(
                  s -> calibration.candidates(probabilities(s, calibration), coverage).contains(0))
              .count();
      assertThat((double) covered / 5000).isCloseTo(coverage, within(0.012));
    }
  }

  @Test
  void aFewExamplesRuleNothingOut() {
    Calibration calibration = Calibration.fit(noisy(30, 1), new int[30], 1);

    assertThat(calibration.supports(0.95)).isTrue();
    assertThat(calibration.supports(0.99)).isFalse();
    assertThat(calibration.candidates(probabilities(Scores.of(900, 0, 0, 0, 0), calibration), 0.99))
        .isEqualTo(FIVE.all());
  }

  @Test
  void aFewRightAnswersDoNotClaimCertainty() {
    Scores clear = Scores.of(1, 0, 0, 0, 0);
    Calibration calibration = Calibration.fit(Collections.nCopies(8, clear), new int[8], 1);

    assertThat(probabilities(clear, calibration).get(0)).isCloseTo(0.9, within(1e-3));
  }
}
