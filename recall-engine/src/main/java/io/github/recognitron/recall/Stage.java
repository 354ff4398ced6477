package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;

/**
 * One step of recall, from ⟨ψ, λ⟩ to ⟨ψ′, λ′⟩.
 *
 * @param offered μ ∩ λ, the candidates that the selection put forward
 * @param kept λ′ = CSF(ψ, μ ∩ λ)
 * @param similarities SM(ψ, ·), over the categories that were scored
 * @param pattern ψ′, the model of the kept prototypes blended by their similarities
 * @param takenBack how many wider steps were tried first, and undone because they lost the leader
 * @param <P> the type of pattern
 */
public record Stage<P>(
    CategorySet offered, CategorySet kept, Similarities similarities, P pattern, int takenBack) {

  /**
   * Returns |λ′| − Σ SM(ψ, ω<sub>k</sub>) over λ′, which is 0 at a fixed point on one category.
   * Suzuki names an "SS potential" without defining it; this measure is ours.
   */
  public double ambiguity() {
    return kept.size() - kept.stream().mapToDouble(similarities::get).sum();
  }
}
