package io.github.recognitron.core;

/**
 * The category-selection function CSF, which narrows the candidates for a pattern.
 *
 * <p><b>Axiom 4.</b> CSF(φ, γ) is empty if φ = 0 or γ is empty. Otherwise it holds the k in γ with
 * SM(φ, ω<sub>k</sub>) &gt; 0, less those with BSC(φ, k) = 0 if any k in γ has BSC(φ, k) = 1.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface CategorySelector<P> {
  /** Returns CSF(φ, γ), with γ given as {@code among}. */
  CategorySet select(P pattern, CategorySet among);
}
