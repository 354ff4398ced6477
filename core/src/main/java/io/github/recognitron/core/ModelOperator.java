package io.github.recognitron.core;

import java.util.ArrayList;
import java.util.List;

/**
 * The model-construction operator T, which reduces a pattern φ to the model Tφ that stands for it.
 *
 * <p><b>Axiom 1.</b>
 *
 * <ol type="i">
 *   <li>T0 = 0.
 *   <li>T(aφ) = Tφ for every a &gt; 0.
 *   <li>TTφ = Tφ.
 *   <li>Tφ ≠ 0 for some φ.
 * </ol>
 *
 * <p>An operator is safe to share between threads, and leaves its argument unchanged.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface ModelOperator<P> {
  /** Returns Tφ, which may be {@code pattern} itself. */
  P apply(P pattern);

  /** Returns the model of each pattern. */
  default List<P> applyAll(List<P> patterns) {
    List<P> models = new ArrayList<>(patterns.size());
    for (P pattern : patterns) {
      models.add(apply(pattern));
    }
    return models;
  }
}
