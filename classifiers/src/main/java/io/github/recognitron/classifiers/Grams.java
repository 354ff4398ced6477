package io.github.recognitron.classifiers;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.kernel.Matrices;
import java.util.List;
import java.util.function.UnaryOperator;

/** Tables of the resemblances between patterns, made by blocks and in parallel. */
final class Grams {
  private static final int BLOCK = 128;

  /** A symmetric table is made in bands of so many columns, each from its diagonal down. */
  private static final int BAND = 512;

  private Grams() {}

  /** Returns the resemblance of every pattern to every other. */
  static <P> float[][] of(List<P> patterns, Resemblance<P> resemblance, Job job) {
    int size = patterns.size();
    float[][] gram = new float[size][size];
    for (int from = 0; from < size; from += BAND) {
      int to = Math.min(size, from + BAND);
      float[][] band =
          rows(patterns.subList(from, size), resemblance.to(patterns.subList(from, to)), job);
      float[][] mirrored = Matrices.transpose(band);
      for (int i = from; i < size; i++) {
        System.arraycopy(band[i - from], 0, gram[i], from, to - from);
      }
      for (int i = from; i < to; i++) {
        System.arraycopy(mirrored[i - from], to - from, gram[i], to, size - to);
      }
    }
    return gram;
  }

  /** Returns the patterns' features. */
  static <P> float[][] rows(List<P> patterns, FeatureMap<P> features, Job job) {
    return rows(patterns, features, UnaryOperator.identity(), job);
  }

  /** Returns the patterns' features, each block of them put through a further step. */
  static <P> float[][] rows(
      List<P> patterns, FeatureMap<P> features, UnaryOperator<float[][]> then, Job job) {
    return job.mapBlocks(
            patterns,
            BLOCK,
            block -> List.of(then.apply(features.featuresOfAll(block).toArray(new float[0][]))))
        .toArray(new float[0][]);
  }
}
