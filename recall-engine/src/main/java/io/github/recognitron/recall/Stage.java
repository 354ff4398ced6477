package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;

/**
 * One step of recall, from ⟨ψ, λ⟩ to ⟨ψ′, λ′⟩.
 *
 * @param offered μ ∩ λ, the candidates that were put forward
 * @param kept λ′ = CSF(ψ, μ ∩ λ)
 * @param similarities SM(ψ, ·), over the categories that were scored
 * @param pattern ψ′ = T(w·φ + (1 − w)·r), where r comes from the kept categories
 * @param replaced the mean of 1 − w: 0 where the input is kept whole, and 1 in the paper's stage
 * @param <P> the type of pattern
 */
public record Stage<P>(
    CategorySet offered, CategorySet kept, Similarities similarities, P pattern, double replaced) {

  /**
   * Returns |λ′| − Σ SM(ψ, ω<sub>k</sub>) over λ′, which is 0 at a fixed point on one category.
   * Suzuki names an "SS potential" without defining it; this measure is ours.
   */
  public double ambiguity() {
    return kept.size() - kept.stream().mapToDouble(similarities::get).sum();
  }
}
