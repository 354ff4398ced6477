package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Segment;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpottingScoreTest {
  @Test
  void countsRepeatsAndWrongLabelsAsFalseAlarms() {
    Event best = new Event(1.4, 2, "go", 0.9);
    SpottingScore score =
        SpottingScore.of(
            List.of(new Event(1, 1.4, "go", 0.6), best, new Event(5, 6, "go", 0.7)),
            List.of(new Segment(1, 2, "go"), new Segment(5, 6, "stop")),
            1800);
    assertThat(score.hits()).containsExactly(best);
    assertThat(score.missed()).isEqualTo(0.5);
    assertThat(score.falseAlarmsPerHour()).isEqualTo(4);
    assertThat(score.f1()).isEqualTo(0.4);
    assertThat(score.at(0.7).falseAlarmsPerHour()).isEqualTo(2);
    assertThat(score.plus(score).at(0.95).missed()).isEqualTo(1);
    assertThat(score.plus(score).falseAlarmsPerHour()).isEqualTo(4);
  }
}
