package io.github.recognitron.operators.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContourTest {
  /** A second of a voice that glides up half an octave, its second harmonic the strongest. */
  private static float[] glide(double hertz, int rate) {
    float[] samples = new float[rate];
    double phase = 0;
    for (int i = 0; i < rate; i++) {
      phase += 2 * Math.PI * hertz * Math.pow(2, 0.5 * i / rate) / rate;
      samples[i] =
          (float) (0.1 * Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.15 * Math.sin(3 * phase));
    }
    return samples;
  }

  private static void assertFollows(double[] contour, double hertz, double tolerance) {
    for (int t = 5; t < 95; t++) {
      assertThat(contour[t])
          .as("frame %d", t)
          .isCloseTo(12 * Math.log(hertz / 100) / Math.log(2) + 0.06 * t, within(tolerance));
    }
  }

  @ParameterizedTest
  @CsvSource({"70, 16000", "120, 8000", "220, 22050", "400, 8000", "400, 48000"})
  void followsThePitchAtAnyRate(double hertz, int rate) {
    assertFollows(Contour.PITCH.of(Audio.of(glide(hertz, rate), rate)), hertz, 0.2);
  }

  @Test
  void staysInItsOctaveThroughAMomentThatSoundsHigher() {
    float[] samples = glide(120, 16000);
    float[] octave = glide(240, 16000);
    for (int i = 7000; i < 8000; i++) {
      samples[i] = octave[i];
    }

    assertFollows(Contour.PITCH.of(Audio.of(samples, 16000)), 120, 1);
  }

  @ParameterizedTest
  @EnumSource(Contour.class)
  void silenceAndNoiseHaveNoValue(Contour contour) {
    SplittableRandom random = new SplittableRandom(1);
    float[] samples = new float[32000];
    for (int i = 8000; i < 24000; i++) {
      samples[i] = (float) random.nextDouble(-0.5, 0.5);
    }

    assertThat(Arrays.stream(contour.of(Audio.of(samples, 16000))))
        .hasSize(200)
        .allMatch(value -> value.isNaN());
    assertThat(contour.of(Audio.of(new float[0], 16000))).isEmpty();
  }

  @Test
  void thePeakIsTheStrongestHarmonicsMagnitude() {
    assertThat(Contour.PEAK.of(Audio.of(glide(150, 16000), 16000))[50])
        .isCloseTo(20 * Math.log10(0.3), within(0.5));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 160, 1000})
  void chunksChangeNothingAndAFlushStartsAfresh(int chunk) {
    float[] samples = Arrays.copyOf(glide(150, 8000), 12_345);
    DoubleStream.Builder values = DoubleStream.builder();
    Contour.Tracker tracker = Contour.PITCH.tracker(8000, values);
    for (int pass = 0; pass < 2; pass++) {
      for (int at = 0; at < samples.length; at += chunk) {
        tracker.accept(samples, at, 0);
        tracker.accept(samples, at, Math.min(chunk, samples.length - at));
      }
      tracker.flush();
    }
    double[] whole = Contour.PITCH.of(Audio.of(samples, 8000));

    assertThat(values.build().toArray())
        .isEqualTo(DoubleStream.concat(Arrays.stream(whole), Arrays.stream(whole)).toArray());
  }
}
