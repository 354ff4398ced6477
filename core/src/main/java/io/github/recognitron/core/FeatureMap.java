package io.github.recognitron.core;

import java.util.List;
import java.util.function.Function;

/**
 * The feature extraction u, from a pattern to a vector of fixed length.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface FeatureMap<P> {
  /** Returns u(φ), which callers do not change. */
  float[] features(P pattern);

  /** Returns the map that treats a single pattern as a batch of one. */
  static <P> FeatureMap<P> batched(Function<List<P>, List<float[]>> batch) {
    return new FeatureMap<>() {
      @Override
      public float[] features(P pattern) {
        return batch.apply(List.of(pattern)).get(0);
      }

      @Override
      public List<float[]> featuresOfAll(List<P> patterns) {
        return batch.apply(patterns);
      }
    };
  }

  /** Maps each pattern as {@link #features} does. Override it where a batch is faster. */
  default List<float[]> featuresOfAll(List<P> patterns) {
    return patterns.stream().map(this::features).toList();
  }
}
