package io.github.recognitron.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Event;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MixTest {
  private final Mix mix = Mix.of(List.of(Example.of(steady(0.5f, 8000), "yes")), 1);

  @Test
  void countsAWordOnceAndOnlyUnderItsOwnLabel() {
    Event right = new Event(0.1, 0.9, "yes", 1);
    assertThat(mix.hits(List.of(right, right))).isEqualTo(1);
    assertThat(mix.hits(List.of(new Event(0.1, 0.9, "no", 1), new Event(0.9, 1.3, "yes", 1))))
        .isZero();
  }

  @Test
  void putsNoiseTheGivenDecibelsBelowTheSpeech() {
    float[] samples = mix.over(steady(0.3f, 16_000), 20).samples();
    assertThat(samples[samples.length - 1]).isCloseTo(0.05f, within(1e-6f));
  }

  private static Audio steady(float level, int rate) {
    float[] samples = new float[rate];
    Arrays.fill(samples, level);
    return Audio.of(samples, rate);
  }
}
