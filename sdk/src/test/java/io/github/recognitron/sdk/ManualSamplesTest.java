package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Sequence;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs the manual's samples that no example holds. */
class ManualSamplesTest {
  private final Random random = new Random(1);

  @Test
  void aPictureIsRecognisedAndGivenBack() {
    List<Example<Picture>> examples = Drawings.examples(5, random);
    Picture picture = examples.get(0).input();

    ImageRecognizer parts = Recognizers.images().train(examples);
    Recognition<float[]> seen = parts.recognize(picture);
    Picture restored = parts.restored(picture, seen);

    assertThat(seen.label()).contains(examples.get(0).label());
    assertThat(restored.width()).isEqualTo(picture.width());
  }

  private double[][] wave(int swings) {
    return new double[][] {
      IntStream.range(0, 60)
          .mapToDouble(t -> Math.sin(0.1 * swings * t) + 0.02 * random.nextGaussian())
          .toArray()
    };
  }

  @Test
  void aGapIsFilledIn() {
    SeriesRecognizer gestures =
        Recognizers.series()
            .train(
                IntStream.range(0, 20)
                    .mapToObj(i -> Example.of(wave(1 + i % 2), "wave " + i % 2))
                    .toList());
    double[][] trace = wave(1);
    trace[0][15] = Double.NaN;

    Recognition<Sequence> seen = gestures.recognize(trace);
    double[][] restored = gestures.restored(trace, seen);
    double share = seen.replacedShare();
    float[] trust = seen.trust();

    assertThat(restored[0][15]).isCloseTo(Math.sin(1.5), within(0.1));
    assertThat(share).isStrictlyBetween(0.0, 0.1);
    assertThat(trust).contains(0, 1);
  }

  @Test
  void aPresetTakesOtherParts() {
    List<Example<double[]>> examples =
        IntStream.range(0, 60)
            .mapToObj(
                i ->
                    Example.of(
                        new double[] {5 * (i % 2) + random.nextGaussian(), random.nextGaussian()},
                        i % 2 == 0 ? "left" : "right"))
            .toList();

    var rows =
        Recognizers.vectors()
            .withScorer(Scorers.parzen())
            .withRoughClassifier(RoughClassifiers.twoLayerNet())
            .train(examples);

    assertThat(rows.recognize(new double[] {5, 0}).label()).contains("right");
    assertThat(rows.engine().classifier().admit(rows.encode(new double[] {5, 0})).contains(1))
        .isTrue();
  }
}
