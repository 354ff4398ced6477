package io.github.recognitron.core;

import java.util.BitSet;

/**
 * Recall that keeps the part of a pattern that fits, and lets memory supply the rest.
 *
 * <p><b>Its laws.</b>
 *
 * <ol type="i">
 *   <li>It ends within {@link #MOST_STAGES} stages.
 *   <li>A clean pattern is left exactly as it is, in one stage.
 *   <li>A value that is trusted is kept, and one that is marked as missing is not trusted.
 *   <li>What is not trusted makes no difference: a missing value's stand-in is forgotten.
 *   <li>A pattern that needs {@link #MOST_REPLACED} of it replaced, or more, is unknown.
 *   <li>A stage that fits no better is taken back: a restored pattern is never more damaged.
 * </ol>
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Restorer<P> {
  /** Restoring recall ends within so many stages. */
  int MOST_STAGES = 7;

  /** An input that needs this share replaced, or more, is unknown. */
  double MOST_REPLACED = 0.5;

  /**
   * Recalls a pattern.
   *
   * @param missing the {@linkplain DivisibleSpace#values values} that only stand in for missing
   *     ones
   */
  Result<P> recall(P pattern, BitSet missing);

  /** Where recall ended. */
  interface Result<P> {
    /** Returns Tφ. */
    P model();

    /** Returns the model with what was distrusted filled in. */
    P restored();

    /** Returns the trust in each value, from 0 to 1. */
    float[] trust();

    /** Returns the share of the pattern that memory supplied. */
    double replacedShare();

    /** Returns how far the restored pattern is from what was learned. */
    double misfit();

    /** Returns the categories that are left: none if the pattern is unknown. */
    CategorySet survivors();

    /** Returns the number of stages that ran and were not taken back. */
    int stageCount();
  }
}
