package io.github.recognitron.core;

/**
 * Takes an input, as its user has it, to a pattern. To be saved with a recogniser it must also be a
 * {@link io.github.recognitron.core.codec.Part}.
 *
 * @param <I> the type of input
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Encoder<I, P> {
  /**
   * Returns the pattern that stands for an input, which is not changed.
   *
   * @throws IllegalArgumentException naming the place and the cause, if the input cannot be taken
   */
  P encode(I input);

  /** Returns the encoder for inputs that are patterns already. It can be saved. */
  static <P> Encoder<P, P> identity() {
    return new IdentityEncoder<>();
  }
}
