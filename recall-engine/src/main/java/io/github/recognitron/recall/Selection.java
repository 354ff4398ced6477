package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;

/**
 * The strategy that picks μ, the categories offered to each stage TA(μ)T. Suzuki leaves it to
 * "inductive inference".
 */
public interface Selection {
  /**
   * The default. It keeps what it can trust of the input, lets the engine's memory supply the rest,
   * and at the fixed point offers the leaders of the evidence. A clean input takes one stage.
   */
  static Selection guided() {
    return StandardSelection.GUIDED;
  }

  /**
   * μ = J at every stage, as the paper prints it. This is for study: the first stage discards the
   * input, the blend drifts, and results are worse than the similarity measure's own best guess.
   */
  static Selection literal() {
    return StandardSelection.LITERAL;
  }

  /** Returns μ, given the evidence about the input and the candidates that are left. */
  CategorySet narrow(Similarities evidence, CategorySet candidates);

  /**
   * Returns whether stages keep the trusted part of the input. If not, the trust is 0 throughout,
   * and each stage is the paper's: a blend of prototypes alone.
   */
  default boolean keepsInput() {
    return false;
  }
}
