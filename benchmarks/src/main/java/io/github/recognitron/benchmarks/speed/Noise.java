package io.github.recognitron.benchmarks.speed;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded normal noise, so that every process builds the same input. */
final class Noise {
  private final Random random = new Random(1);

  float[] vector(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  float[][] matrix(int rows, int columns) {
    return Stream.generate(() -> vector(columns)).limit(rows).toArray(float[][]::new);
  }

  /** Returns sequences whose lengths run from the shortest to the longest, and round again. */
  List<float[][]> sequences(int count, int shortest, int longest, int channels) {
    return IntStream.range(0, count)
        .mapToObj(i -> matrix(shortest + i % (longest - shortest + 1), channels))
        .toList();
  }
}
