package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.List;

/**
 * Patterns that can be neither scaled nor added, such as strings and trees. They are the same when
 * they are equal, and a blend is its heaviest pattern.
 *
 * @param zero the empty pattern
 * @param <P> the type of pattern
 */
public record DiscreteSpace<P>(P zero) implements PatternSpace<P>, Part {
  @Override
  public boolean isZero(P pattern) {
    return zero.equals(pattern);
  }

  @Override
  public P scale(P pattern, double factor) {
    return pattern;
  }

  @Override
  public P blend(List<P> patterns, double[] weights) {
    return patterns.get(Vectors.argMax(weights));
  }

  @Override
  public boolean same(P first, P second) {
    return first.equals(second);
  }

  @Override
  public String partName() {
    return "discrete-space";
  }

  @Override
  public void save(PartWriter out) {
    out.write(zero);
  }
}
