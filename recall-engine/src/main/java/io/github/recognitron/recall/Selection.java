package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;
import java.util.Optional;

/**
 * The strategy that picks μ, the categories offered to each stage TA(μ)T. Suzuki leaves it to
 * "inductive inference".
 */
public interface Selection {
  /**
   * The default. Each stage is offered the candidates that the evidence about the input supports at
   * least as well as their average, so recall ends within |J| stages on the evidence's leaders.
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
   * Returns the categories that recall must end on, or nothing if the stages are to decide. A step
   * that would lose one of them is taken back. Each must have positive evidence.
   */
  default Optional<CategorySet> goal(Similarities evidence) {
    return Optional.empty();
  }
}
