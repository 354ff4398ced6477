package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.internal.Least;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeastTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 200})
  void picksWhatAStableSortWould(int count) {
    float[] values = Vectors.narrow(new Random(1).ints(100, 0, 20).asDoubleStream().toArray());
    assertThat(Least.positions(values, count, i -> i % 3 > 0))
        .containsExactly(
            IntStream.range(0, 100)
                .filter(i -> i % 3 > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .limit(count)
                .mapToInt(i -> i)
                .toArray());
  }
}
