package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** Takes each input as its own pattern. */
record IdentityEncoder<P>() implements Encoder<P, P>, Part {
  @Override
  public P encode(P input) {
    return input;
  }

  @Override
  public String partName() {
    return "identity-encoder";
  }

  @Override
  public void save(PartWriter out) {}
}
