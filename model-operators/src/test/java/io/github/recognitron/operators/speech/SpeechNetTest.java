package io.github.recognitron.operators.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Rows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpeechNetTest {
  private static final SpeechNet NET = SpeechNet.standard();

  /** A second of a buzz whose resonance glides, over a faint hiss. */
  private static Audio glide(int rate, double gain) {
    Random random = new Random(1);
    float[] samples = new float[rate];
    for (int i = 0; i < rate; i++) {
      double time = (double) i / rate;
      double sum = 1e-4 * random.nextGaussian();
      for (int hertz = 125; hertz < 3800; hertz += 125) {
        double off = (hertz - 400 - 1800 * time) / 150;
        sum += 20.0 / hertz / (1 + off * off) * Math.sin(2 * Math.PI * hertz * time + hertz);
      }
      samples[i] = (float) (gain * sum);
    }
    return Audio.of(samples, rate);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 160, 5000})
  void aStreamGivesTheFramesOfTheWholeClip(int chunk) {
    float[] samples = glide(8000, 1).samples();
    List<float[]> frames = new ArrayList<>();
    SpeechStream stream = NET.stream(8000, frame -> frames.add(frame.clone()));
    stream.accept(samples, 100, 3000);
    stream.reset();
    frames.clear();

    for (int at = 0; at < samples.length; at += chunk) {
      stream.accept(samples, at, Math.min(chunk, samples.length - at));
    }
    int live = frames.size();
    stream.flush();

    assertThat(Sequence.ofFrames(frames.toArray(new float[0][])))
        .isEqualTo(NET.encode(Audio.of(samples, 8000)));
    assertThat(frames).hasSize(34);
    assertThat(live).as("frames up to 153 ms before the end").isEqualTo(29);
  }

  @Test
  void loudnessAndEarlierSilenceMakeNoDifference() {
    float[] frames = NET.encode(glide(8000, 1)).toArray();
    float[] late = new float[8000 + 30 * 240];
    System.arraycopy(glide(8000, 1).samples(), 120, late, 30 * 240 + 120, 8000 - 120);
    float[] early = Arrays.copyOfRange(late, 30 * 240, late.length);

    assertThat(NET.encode(glide(8000, 1e-5)).toArray()).containsExactly(frames, within(1e-3f));
    assertThat(NET.encode(Audio.of(late, 8000)).slice(30, 64).toArray())
        .containsExactly(NET.encode(Audio.of(early, 8000)).toArray(), within(1e-4f));
  }

  @Test
  void ratesFromEightKilohertzGiveLikeFrames() {
    Sequence narrow = NET.encode(glide(8000, 1));
    Sequence wide = NET.encode(glide(44_100, 1));

    assertThat(
            Rows.meanProduct(
                    Arrays.copyOf(narrow.toArray(), 1600), Arrays.copyOf(wide.toArray(), 1600))
                * 1600
                / 34)
        .isGreaterThan(0.8f);
    assertThatThrownBy(() -> NET.encode(glide(6000, 1))).hasMessageContaining("8000 Hz");
  }

  @Test
  void trainingLowersTheLossAndTheNetCanBeWritten() throws IOException {
    SpeechCorpus corpus = new SpeechCorpus();
    corpus.addSpeech(
        glide(16_000, 1),
        List.of("<sil> SIL:1:2:3", "why W:10:20:30 AY:40:50:60", "e IY:70:80:99"));
    List<Double> losses = new ArrayList<>();

    SpeechNet net = SpeechNetTrainer.train(corpus, 3, 0, losses::add);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    net.write(file);

    assertThat(losses.get(2)).isLessThan(losses.get(0) - 0.05);
    assertThat(SpeechNet.of(file.toByteArray()).encode(glide(8000, 1)).toArray())
        .containsExactly(net.encode(glide(8000, 1)).toArray(), within(0.01f));
  }
}
