package io.github.recognitron.core;

import java.util.List;

/**
 * A kernel k(φ, η), in the sense of kernel methods: symmetric, and larger for patterns that are
 * more alike. It should be positive definite, or nearly so.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Resemblance<P> {
  /** Returns the map from a pattern to a new array of its resemblance to each landmark. */
  FeatureMap<P> to(List<P> landmarks);
}
