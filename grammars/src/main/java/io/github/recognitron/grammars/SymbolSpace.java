package io.github.recognitron.grammars;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.List;

/**
 * Strings as patterns. Scaling changes nothing, zero is the empty string, and a blend is the
 * heaviest string.
 */
public record SymbolSpace() implements PatternSpace<Symbols>, Part {
  /** Returns the T that leaves a string as it is, since a string has no scale to discard. */
  public static ModelOperator<Symbols> identity() {
    return new Identity();
  }

  @Override
  public Symbols zero() {
    return Symbols.of();
  }

  @Override
  public boolean isZero(Symbols pattern) {
    return pattern.size() == 0;
  }

  @Override
  public Symbols scale(Symbols pattern, double factor) {
    return pattern;
  }

  @Override
  public Symbols blend(List<Symbols> patterns, double[] weights) {
    return patterns.get(Vectors.argMax(weights));
  }

  @Override
  public boolean same(Symbols first, Symbols second) {
    return first.equals(second);
  }

  @Override
  public String partName() {
    return "symbol-space";
  }

  @Override
  public void save(PartWriter out) {}

  private record Identity() implements ModelOperator<Symbols>, Part {
    @Override
    public Symbols apply(Symbols pattern) {
      return pattern;
    }

    @Override
    public String partName() {
      return "symbol-identity";
    }

    @Override
    public void save(PartWriter out) {}
  }
}
