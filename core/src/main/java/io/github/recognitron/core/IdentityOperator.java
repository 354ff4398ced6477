package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/**
 * Tφ = φ, which meets axiom 1 where scaling changes nothing, as in a {@link DiscreteSpace}.
 *
 * @param <P> the type of pattern
 */
public record IdentityOperator<P>() implements ModelOperator<P>, Part {
  @Override
  public P apply(P pattern) {
    return pattern;
  }

  @Override
  public String partName() {
    return "identity-operator";
  }

  @Override
  public void save(PartWriter out) {}
}
