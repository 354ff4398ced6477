package io.github.recognitron.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  @Test
  void theCalibrationErrorWeighsEachBinByItsCount() {
    Reliability reliability = new Reliability();
    List.of(true, true, false).forEach(right -> reliability.add(1, right));
    reliability.add(0.25, true);
    assertThat(reliability.error()).isCloseTo(0.75 * (1 / 3.0) + 0.25 * 0.75, within(1e-12));
  }

  @Property(seed = "1", tries = 50)
  void peaksAreTheHighestOfEqualRuns(@ForAll @IntRange(max = 300) int length) {
    double[] signal = new Random(length).doubles(length).toArray();
    Peaks peaks = new Peaks(8);
    IntStream.range(0, length).forEach(t -> peaks.add(t, signal[t]));
    int run = 1;
    while (8 * run < length) {
      run *= 2;
    }
    assertThat(peaks.size()).isEqualTo((length + run - 1) / run);
    for (int i = 0; i < peaks.size(); i++) {
      double highest =
          Arrays.stream(signal, i * run, Math.min(length, (i + 1) * run)).max().orElseThrow();
      assertThat(List.of(peaks.value(i), signal[(int) peaks.time(i)])).containsOnly(highest);
    }
  }
}
