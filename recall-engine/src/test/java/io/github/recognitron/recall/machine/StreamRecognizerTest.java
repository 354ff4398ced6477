package io.github.recognitron.recall.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StreamRecognizerTest {
  private static final double FAST = 0.8;
  private static final double SLOW = 0.6;

  private static Sequence random(Random random, int length) {
    return Sequence.interleaved(Vectors.narrow(random.doubles(2L * length).toArray()), 2);
  }

  private static double similarity(Sequence stream, int n, Sequence template, int m) {
    return Math.exp(
        -Math.hypot(
            stream.get(n - 1, 0) - template.get(m - 1, 0),
            stream.get(n - 1, 1) - template.get(m - 1, 1)));
  }

  /**
   * The paper's B, as the best of all paths back from frame n of the stream and m of the template.
   */
  private static double best(Sequence x, int n, Sequence y, int m, DoubleBinaryOperator join) {
    if (m == 0 || n == 0) {
      return m == 0 ? 1 : 0;
    }
    double equal = best(x, n - 1, y, m - 1, join);
    double fast =
        m < 2
            ? 0
            : join.applyAsDouble(best(x, n - 1, y, m - 2, join), FAST * similarity(x, n, y, m - 1));
    double slow =
        n < 2
            ? 0
            : join.applyAsDouble(best(x, n - 2, y, m - 1, join), SLOW * similarity(x, n - 1, y, m));
    return join.applyAsDouble(Math.max(equal, Math.max(fast, slow)), similarity(x, n, y, m));
  }

  @Property(seed = "1", tries = 40)
  void givesTheBestOfAllPaths(@ForAll long seed, @ForAll boolean product) {
    Random random = new Random(seed);
    List<Sequence> templates =
        Stream.generate(() -> random(random, 1 + random.nextInt(6))).limit(7).toList();
    Sequence stream = random(random, 12);
    StreamRecognizer recognizer =
        product
            ? StreamRecognizer.maxProduct(templates, FAST, SLOW)
            : StreamRecognizer.maxMin(templates, FAST, SLOW);

    for (int n = 1; n <= stream.length(); n++) {
      recognizer.step(stream.frame(n - 1));
      for (int t = 0; t < templates.size(); t++) {
        double expected =
            best(
                stream,
                n,
                templates.get(t),
                templates.get(t).length(),
                product ? (a, b) -> a * b : Math::min);
        assertThat(Math.exp(-recognizer.cost(t))).isCloseTo(expected, within(1e-5));
      }
    }
  }

  @Test
  void findsASlowedCopyWithItsDurationAfterABadFrame() {
    StreamRecognizer recognizer =
        StreamRecognizer.maxProduct(List.of(Sequence.of(1, 2, 3)), FAST, SLOW);

    for (float value : new float[] {1, Float.NaN, 9, 1, 2, 2, 3, 3}) {
      recognizer.step(new float[] {value});
    }

    assertThat(recognizer.cost(0)).isCloseTo(-2 * Math.log(SLOW), within(1e-6));
    assertThat(recognizer.duration(0)).isEqualTo(5);
  }
}
