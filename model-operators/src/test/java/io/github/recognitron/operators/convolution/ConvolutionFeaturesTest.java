package io.github.recognitron.operators.convolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Convolver;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvolutionFeaturesTest {
  private static final int GROUP = Convolver.TALLIES;

  private final Random random = new Random(1);

  private float[] noise(int length, double size) {
    return Vectors.narrow(random.doubles(length, -size, size).toArray());
  }

  private static float[] fixed(Sequence series, int length, View view) {
    int[] values = new Signals(series, length, false).of(view);
    return Vectors.narrow(Arrays.stream(values).mapToDouble(v -> 1.0 * v / Signals.UNIT).toArray());
  }

  @Test
  void viewsAreStretchedSmoothedAndDifferenced() {
    Sequence ramp = Sequence.of(0, 8);
    float deviation = (float) Math.sqrt(8);

    assertThat(fixed(ramp, 5, new View(List.of(0), 1, false, 1))).containsExactly(0, 2, 4, 6, 8);
    assertThat(fixed(ramp, 5, new View(List.of(0), 4, false, 1)))
        .containsExactly(new float[] {2 / 3f, 2, 4, 6, 14 / 3f}, within(1e-5f));
    assertThat(fixed(ramp, 5, new View(List.of(0), 2, true, 1)))
        .containsExactly(
            new float[] {4 / deviation, 4 / deviation, 4 / deviation, 2 / deviation, 0},
            within(1e-5f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStrideKeepsEveryFewthValueOfTheView(boolean differenced) {
    Sequence series = Sequence.of(noise(500, 1));
    View strided = View.of(List.of(0), 13, differenced, 500);
    assertThat(strided.stride()).isEqualTo(differenced ? 3 : 6);
    assertThat(strided.step() * strided.stride()).isEqualTo(12);
    float[] whole = fixed(series, 500, new View(List.of(0), 12, differenced, 1));
    float[] some = fixed(series, 500, strided);
    for (int t = 0; t < 500; t += strided.stride()) {
      assertThat(some[t / strided.stride()]).isEqualTo(whole[t]);
    }
  }

  @Test
  void thresholdsSplitTheExamplesResponsesIntoQuarters() {
    List<Sequence> examples = Stream.generate(() -> Sequence.of(noise(200, 1))).limit(5).toList();
    ConvolutionFeatures map = ConvolutionFeatures.fit(examples, 4, Job.defaults());

    float[] features = map.features(Sequence.of(noise(200, 1)));

    assertThat(features).hasSize(4 * 1008);
    for (int quarter = 0; quarter < 4; quarter++) {
      int own = quarter;
      assertThat(
              IntStream.range(0, map.size())
                  .filter(k -> k % GROUP < Convolver.WINS && k % GROUP % 4 == own)
                  .mapToDouble(k -> features[k])
                  .average()
                  .orElseThrow())
          .isCloseTo(1 - (4 * quarter + 2.5) / 17, within(0.03));
    }
  }

  @Test
  void winningsGrowAsTheRootOfTheSizeAndDoNotOverflow() {
    float[] small = noise(5000, 2);
    Sequence large =
        Sequence.of(
            Vectors.narrow(
                Arrays.stream(Vectors.widen(small)).map(value -> 100 * value).toArray()));
    ConvolutionFeatures map =
        ConvolutionFeatures.fit(List.of(Sequence.of(small)), 2, Job.defaults());

    assertThat(map.features(large)[Convolver.WINNINGS])
        .isCloseTo(
            10 * map.features(Sequence.of(small))[Convolver.WINNINGS], withinPercentage(0.1));
  }

  @Test
  void aDeadChannelIsIgnored() {
    float[] live = noise(30, 1);
    Sequence example = Sequence.ofChannels(new float[30], live);
    ConvolutionFeatures map = ConvolutionFeatures.fit(List.of(example), 3, Job.defaults());

    assertThat(map.usedChannels()).containsExactly(1);
    assertThat(map.features(Sequence.ofChannels(noise(30, 1), live)))
        .isEqualTo(map.features(example));
    assertThatThrownBy(() -> map.features(Sequence.of(live)))
        .hasMessage("expected 2 channels, but got 1");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 8, 9, 33_000})
  void anyLengthAndSizeGiveFiniteFeatures(int length) {
    ConvolutionFeatures map =
        ConvolutionFeatures.fit(
            List.of(Sequence.of(noise(3, 1)), Sequence.of(noise(90, 1))), 2, Job.defaults());

    assertThat(Arrays.stream(Vectors.widen(map.features(Sequence.of(noise(length, 1e38))))))
        .allMatch(feature -> feature >= 0 && Double.isFinite(feature));
  }
}
