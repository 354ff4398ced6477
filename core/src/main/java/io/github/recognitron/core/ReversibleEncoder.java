package io.github.recognitron.core;

import java.util.BitSet;

/**
 * An encoder into a {@link DivisibleSpace} that can say what an input lacks, and can take a
 * restored pattern back to its user's units. Values are numbered as in {@link
 * DivisibleSpace#values}.
 *
 * @param <I> the type of input
 * @param <P> the type of pattern
 */
public interface ReversibleEncoder<I, P> extends Encoder<I, P> {
  /** Returns the values of the input's pattern that only stand in for something missing. */
  default BitSet missing(I input) {
    return new BitSet();
  }

  /**
   * Returns a copy of the input in which the replaced values are those of the restored pattern, and
   * all others are exactly as they were.
   */
  I decode(I input, P restored, BitSet replaced);
}
