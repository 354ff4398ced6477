package io.github.recognitron.core;

import java.util.List;

/**
 * The feature extraction u, from a pattern to a vector of fixed length.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface FeatureMap<P> {
  /** Returns u(φ), which callers do not change. */
  float[] features(P pattern);

  /** Maps each pattern as {@link #features} does. Override it where a batch is faster. */
  default List<float[]> featuresOfAll(List<P> patterns) {
    return patterns.stream().map(this::features).toList();
  }
}
