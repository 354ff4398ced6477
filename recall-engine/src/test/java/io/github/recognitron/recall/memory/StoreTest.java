package io.github.recognitron.recall.memory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
  private static final int EXAMPLES = 40;

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"0, 200", "0, 70", "0, 450", "1000, 200", "100000, 200", "100000, 450"})
  void findsTheNearestShapeAtAnyLevelAndLength(float level, int length) {
    List<Sheet> sheets = IntStream.range(0, EXAMPLES).mapToObj(j -> series(level, 200)).toList();
    Store store = Store.of(sheets, new int[EXAMPLES]);
    for (int trial = 0; trial < 20; trial++) {
      Sheet input = series(level, length);
      float[] weights = new float[length];
      for (int i = 0; i < length; i++) {
        weights[i] = random.nextInt(4) == 0 ? random.nextInt(2) / 2f : 1;
      }
      double[] distances =
          sheets.stream()
              .mapToDouble(s -> distance(s.stretchedTo(input.grid()), input.values(), weights))
              .toArray();
      assertThat(distances[store.nearest(input, weights, any -> true, 1)[0]])
          .isLessThan(1.01 * Arrays.stream(distances).min().orElseThrow());
    }
  }

  @Test
  void anExampleKeepsItsLevelWhereNothingIsTrusted() {
    float[][] examples = {{3, 5, 4}};
    Level.match(examples, new float[] {9, 1, 7}, new float[3]);
    assertThat(examples[0]).containsExactly(3, 5, 4);
  }

  private Sheet series(float level, int length) {
    double size = 0.5 + random.nextDouble();
    double phase = 7 * random.nextDouble();
    float[] values = new float[length];
    for (int t = 0; t < length; t++) {
      values[t] =
          (float) (level + size * Math.sin(phase + 9.0 * t / length) + 0.2 * random.nextGaussian());
    }
    return new Sheet(new Grid(length, 1, 1), values);
  }

  /** Tries every gain from a half to two. */
  private static double distance(float[] example, float[] input, float[] weights) {
    double least = Double.POSITIVE_INFINITY;
    for (double gain = 0.5; gain < 2.01; gain += 0.02) {
      double total = 0;
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < input.length; i++) {
        double gap = (input[i] - input[0]) - gain * (example[i] - example[0]);
        total += weights[i];
        sum += weights[i] * gap;
        squares += weights[i] * gap * gap;
      }
      least = Math.min(least, squares - sum * sum / total);
    }
    return least;
  }
}
