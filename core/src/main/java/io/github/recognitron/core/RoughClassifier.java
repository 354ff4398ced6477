package io.github.recognitron.core;

import java.util.List;

/**
 * The rough classifier BSC, which says of each category whether a pattern may belong to it.
 *
 * <p><b>Axiom 3.</b>
 *
 * <ol type="i">
 *   <li>BSC(ω<sub>j</sub>, j) = 1.
 *   <li>BSC(Tφ, j) = BSC(φ, j).
 * </ol>
 *
 * <p>Mutual exclusion, BSC(ω<sub>i</sub>, j) = 0 for i ≠ j, is optional. A category that is not
 * admitted cannot be recognised while another one is admitted, so err towards admitting. An
 * implementation must be safe to share between threads.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface RoughClassifier<P> {
  /** Returns the categories j with BSC(φ, j) = 1. */
  CategorySet admit(P pattern);

  /** Judges each pattern as {@link #admit} does. Override it where a batch is faster. */
  default List<CategorySet> admitAll(List<P> patterns) {
    return patterns.stream().map(this::admit).toList();
  }

  /**
   * A way of learning a BSC apart from any SM.
   *
   * @param <P> the type of pattern
   */
  @FunctionalInterface
  interface Trainer<P> {
    /**
     * Learns from the models Tφ of the examples. The result is given patterns, must admit each of
     * the categories' prototypes, and should all but never shut out the truth.
     */
    RoughClassifier<P> fit(
        PatternSpace<P> space,
        ModelOperator<P> operator,
        Categories<P> categories,
        TrainingSet<P> models,
        Job job);
  }
}
