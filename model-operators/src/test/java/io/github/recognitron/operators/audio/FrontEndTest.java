package io.github.recognitron.operators.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontEndTest {
  private static final MelBands BANDS = new MelBands(24, 50, 3800, 0.025);

  private static float[] chord(int rate, double seconds) {
    float[] samples = new float[(int) (rate * seconds)];
    for (int i = 0; i < samples.length; i++) {
      for (int hertz = 130; hertz < 3800; hertz += 130) {
        samples[i] += (float) (Math.sin(2 * Math.PI * hertz * i / rate + hertz) * 5 / hertz);
      }
    }
    return samples;
  }

  @Test
  void bandPowersMatchADirectFourierSum() {
    float[] samples = Vectors.narrow(new Random(1).doubles(800, -1, 1).toArray());
    float[] found = BANDS.powers(Audio.of(samples, 8000))[5];

    double mean = IntStream.range(300, 500).mapToDouble(i -> samples[i]).average().orElseThrow();
    for (int band = 0; band < BANDS.count(); band++) {
      double low = BANDS.edge(band);
      double peak = BANDS.edge(band + 1);
      double high = BANDS.edge(band + 2);
      double expected = 0;
      for (double hertz = 31.25; hertz < 4000; hertz += 31.25) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < 200; i++) {
          double value =
              (samples[300 + i] - mean) * (1 - Math.cos(Math.PI * (i + 0.5) / 100)) / 400;
          real += value * Math.cos(2 * Math.PI * hertz * i / 8000);
          imaginary += value * Math.sin(2 * Math.PI * hertz * i / 8000);
        }
        double height =
            Math.max(
                0, hertz < peak ? (hertz - low) / (peak - low) : (high - hertz) / (high - peak));
        expected +=
            height
                * (1 + hertz * hertz / 1e4)
                * (real * real + imaginary * imaginary)
                * 31.25
                / (high - low);
      }
      assertThat((double) found[band]).isCloseTo(expected, withinPercentage(0.01));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 160, 1000})
  void chunksDoNotMatter(int chunk) {
    float[] samples = chord(22_050, 0.3);
    List<float[]> frames = new ArrayList<>();
    FrameCutter stream = BANDS.stream(22_050, powers -> frames.add(powers.clone()));

    for (int at = 0; at < samples.length; at += chunk) {
      stream.accept(samples, at, 0);
      stream.accept(samples, at, Math.min(chunk, samples.length - at));
    }
    stream.flush();

    assertThat(frames.toArray(new float[0][]))
        .hasNumberOfRows(30)
        .isDeepEqualTo(BANDS.powers(Audio.of(samples, 22_050)));
  }

  @ParameterizedTest
  @ValueSource(ints = {11_025, 16_000, 44_100, 96_000})
  void theRateDoesNotMatter(int rate) {
    float[] reference = BANDS.powers(Audio.of(chord(8000, 0.2), 8000))[8];
    float[] found = BANDS.powers(Audio.of(chord(rate, 0.2), rate))[8];

    for (int band = 0; band < found.length; band++) {
      assertThat(found[band]).isCloseTo(reference[band], withinPercentage(15));
    }
  }

  @Test
  void timesStayExactPastTwoBillionSamples() {
    float[] second = new float[22_050];
    second[0] = 1;
    long[] frames = {0};
    long[] misplaced = {0};
    FrameCutter cutter =
        new FrameCutter(
            22_050,
            0.015,
            window ->
                misplaced[0] += frames[0]++ % 100 == 0 && window[window.length / 2] != 1 ? 1 : 0);

    for (int seconds = 0; seconds < 100_000; seconds++) {
      cutter.accept(second, 0, second.length);
    }
    cutter.flush();

    assertThat(frames[0]).isEqualTo(10_000_000);
    assertThat(misplaced[0]).isZero();
  }

  @Test
  void aRateTooLowIsRefusedByName() {
    assertThatThrownBy(() -> BANDS.powers(Audio.of(new float[10], 6000)))
        .hasMessageContainingAll("6000 Hz", "3800 Hz");
  }

  @Test
  void aLaterLoudSoundChangesNothingBeforeIt() {
    float[] quiet = chord(8000, 0.2);
    float[] thenLoud = Arrays.copyOf(quiet, 2 * quiet.length);
    Arrays.fill(thenLoud, quiet.length, thenLoud.length - 100, 1);

    assertThat(Arrays.copyOf(BANDS.powers(Audio.of(thenLoud, 8000)), 18))
        .isDeepEqualTo(Arrays.copyOf(BANDS.powers(Audio.of(quiet, 8000)), 18));
  }

  @Test
  void digitalSilenceGivesFiniteCepstra() {
    float[][] logs = Cepstra.relativeLogs(BANDS.powers(Audio.of(new float[800], 8000)), 1e-6);

    float[] cepstra = Cepstra.of(24, 13).apply(logs)[3];

    assertThat(cepstra[0]).isCloseTo((float) (Math.log(1e-6) * Math.sqrt(24)), within(1e-3f));
    assertThat(Vectors.peak(Arrays.copyOfRange(cepstra, 1, 13))).isLessThan(1e-4f);
  }

  @Test
  void theFullCosineTransformKeepsLengths() {
    float[] cepstra = Cepstra.of(4, 4).apply(new float[][] {{1, -2, 2, 4}})[0];

    assertThat(Arrays.stream(Vectors.widen(cepstra)).map(c -> c * c).sum())
        .isCloseTo(25, within(1e-4));
  }
}
