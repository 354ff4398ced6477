package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Vectors with each coordinate cut into at most 256 ranges of like size, and kept as bytes. */
final class Bins {
  static final int MOST = 256;
  private static final int MOST_SORTED = 20_000;
  private static final int BLOCK = 4096;

  /** The coordinates that vary, and for each the upper edge of every bin but the last. */
  private final int[] coordinates;

  private final float[][] edges;
  private final byte[][] columns;

  Bins(List<float[]> vectors, Job job) {
    List<float[]> sample = List.copyOf(Lists.spread(vectors, MOST_SORTED));
    List<float[]> all = job.map(vectors.get(0).length, k -> edges(sample, k));
    coordinates = IntStream.range(0, all.size()).filter(k -> all.get(k).length > 0).toArray();
    edges = Arrays.stream(coordinates).mapToObj(all::get).toArray(float[][]::new);
    columns = new byte[coordinates.length][vectors.size()];
    job.forEach(
        (vectors.size() + BLOCK - 1) / BLOCK,
        block -> {
          for (int i = block * BLOCK; i < Math.min(vectors.size(), (block + 1) * BLOCK); i++) {
            float[] vector = vectors.get(i);
            for (int c = 0; c < columns.length; c++) {
              int found = Arrays.binarySearch(edges[c], vector[coordinates[c]] + 0f);
              columns[c][i] = (byte) (found < 0 ? -found - 1 : found);
            }
          }
        });
  }

  private static float[] edges(List<float[]> sample, int coordinate) {
    float[] sorted = new float[sample.size()];
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = sample.get(i)[coordinate];
    }
    Arrays.sort(sorted);
    int[] steps =
        IntStream.range(1, sorted.length).filter(i -> sorted[i] > sorted[i - 1]).toArray();
    int least = steps.length < MOST ? 1 : sorted.length / MOST + 1;
    float[] edges = new float[MOST - 1];
    int count = 0;
    int last = 0;
    for (int step : steps) {
      if (step - last >= least && count < edges.length) {
        float middle = (sorted[step - 1] + sorted[step]) / 2;
        edges[count++] = (middle < sorted[step] ? middle : sorted[step - 1]) + 0f;
        last = step;
      }
    }
    return Arrays.copyOf(edges, count);
  }

  /** Returns the number of coordinates that vary, which are called columns. */
  int columnCount() {
    return columns.length;
  }

  /** Returns each vector's bin in a column, as an unsigned byte. Do not change it. */
  byte[] column(int column) {
    return columns[column];
  }

  int coordinate(int column) {
    return coordinates[column];
  }

  /** Returns the largest value that falls in a bin. */
  float edge(int column, int bin) {
    return edges[column][bin];
  }
}
