package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Likeness;

/** The distance 1 − s or −log s. */
public record Unlikeness<P>(Likeness<P> likeness, boolean logarithmic)
    implements Distance<P>, Part {
  @Override
  public double between(P first, P second) {
    return Math.max(
        0, logarithmic ? -likeness.log(first, second) : 1 - likeness.between(first, second));
  }

  @Override
  public String partName() {
    return "unlikeness";
  }

  @Override
  public void save(PartWriter out) {
    out.write(likeness).writeBoolean(logarithmic);
  }
}
