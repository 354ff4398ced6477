package io.github.recognitron.recall.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FalseAlarmsTest {
  @Test
  void findsTheQuantilesOfAnExponentialLawWithinAndBeyondTheScores() {
    double[] scores =
        IntStream.range(0, 1000).mapToDouble(i -> -Math.log((i + 0.5) / 1000)).toArray();
    for (double allowed : new double[] {200, 30, 5, 0.1}) {
      assertThat(FalseAlarms.threshold(scores, allowed))
          .isCloseTo(Math.log(1000 / allowed), within(0.05));
    }
  }

  @Test
  void copesWithFewScores() {
    assertThat(FalseAlarms.threshold(new double[0], 0.1)).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(FalseAlarms.threshold(new double[] {0.3}, 0.1)).isEqualTo(0.3);
  }
}
