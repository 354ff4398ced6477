package io.github.recognitron.core.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResamplerTest {
  private static double[][] wave(double[] seconds) {
    return new double[][] {Arrays.stream(seconds).map(Math::sin).toArray()};
  }

  private static double[] steps(int count, double rate) {
    return IntStream.range(0, count).mapToDouble(t -> t / rate).toArray();
  }

  private static List<String> frames(double[] seconds, double... values) {
    List<String> heard = new ArrayList<>();
    Resampler resampler =
        new Resampler(
            1,
            1,
            new Resampler.Sink() {
              @Override
              public void frame(double time, long row, double[] frame) {
                heard.add(time + " " + row + " " + frame[0]);
              }

              @Override
              public void pause() {
                heard.add("pause");
              }
            });
    for (int t = 0; t < seconds.length; t++) {
      resampler.accept(seconds[t], new double[] {values[t]});
    }
    return heard;
  }

  @Test
  void lostRowsAreBridgedButPausesAndMissingValuesAreNot() {
    assertThat(frames(new double[] {10, 12, 13, 500.5, 7}, 0, 4, Double.NaN, 1, 2))
        .containsExactly(
            "0.0 0 0.0",
            "1.0 1 2.0",
            "2.0 1 4.0",
            "3.0 2 NaN",
            "pause",
            "490.5 3 1.0",
            "pause",
            "491.5 4 2.0");
  }

  @ParameterizedTest
  @ValueSource(doubles = {20, 49, 50, 73, 400})
  void aSmoothSignalIsTheSameFromAnyRateWithRowsLost(double rate) {
    Random random = new Random(1);
    double[] seconds =
        Arrays.stream(steps((int) (10 * rate), rate))
            .filter(time -> time == 0 || random.nextInt(4) > 0)
            .toArray();
    SensorLog log = SensorLog.of(seconds, wave(seconds));
    assertThat(log.rate()).isCloseTo(rate, within(1e-6));
    assertThat(Arrays.copyOf(log.resampled(50)[0], 480))
        .containsExactly(wave(steps(480, 50))[0], within(0.02));
  }

  @Test
  void evenRowsPassUnchangedAndFasterOnesKeepTheirNoise() {
    double[][] values = wave(steps(100, 0.37));
    assertThat(SensorLog.atRate(50, values).resampled(50)).isDeepEqualTo(values);
    double[][] buzz = {IntStream.range(0, 1000).mapToDouble(t -> 1 - 2 * (t % 2)).toArray()};
    assertThat(SensorLog.atRate(175, buzz).resampled(50)[0]).containsOnly(-1, 1);
  }

  @Test
  void burstsAndPausesDoNotChangeTheRate() {
    double[] seconds =
        IntStream.range(0, 1000)
            .mapToDouble(t -> Math.floor(t / 5.0) * 0.1 + t % 5 * 0.001 + (t >= 500 ? 3600 : 0))
            .toArray();
    assertThat(SensorLog.rateOf(seconds)).isCloseTo(50, within(1.0));
  }
}
