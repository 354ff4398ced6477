package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.internal.Shuffle;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * What a tree's splits are chosen by: each example's curvature and up to three residuals. They are
 * in fixed point and two to a long, so that a histogram takes one integer addition for both.
 *
 * <p>More than four categories are lumped into four, at random for each tree (after Iosipoi and
 * Vakhrushev, "SketchBoost"), so that a split costs the same however many there are. The residuals
 * of four lumps sum to 0, so three contrasts say all.
 */
final class Slopes {
  private static final int LUMPS = 4;

  /** No sum over the examples exceeds this in size, so it fits in half a long. */
  private static final float FULL_SCALE = 1 << 30;

  private final int outputs;

  /** By example: a residual in the high half, and in the low a curvature of at least 1. */
  final long[] first;

  /** The other two residuals, which are 0 if there is one output. */
  final long[] second;

  private float unit = 1;

  Slopes(int examples, int outputs) {
    this.outputs = outputs;
    this.first = new long[examples];
    this.second = new long[examples];
  }

  boolean hasSecond() {
    return outputs > 1;
  }

  /** Takes the slopes of the log loss at some rows. */
  void set(int[] rows, Guesses guesses, SplittableRandom random) {
    int[] lumps = new int[outputs];
    Shuffle order = new Shuffle(outputs, random);
    for (int k = 0; k < outputs; k++) {
      lumps[order.next()] = k % LUMPS;
    }
    float[] terms = new float[LUMPS * rows.length];
    float[] lumped = new float[LUMPS];
    double size = rows.length * 1e-6;
    for (int i = 0, at = 0; i < rows.length; i++, at += LUMPS) {
      Arrays.fill(lumped, 0);
      for (int k = 0; k < outputs; k++) {
        lumped[lumps[k]] += guesses.residual(rows[i], k);
        terms[at] += guesses.curvature(rows[i], k);
      }
      terms[at + 1] = hasSecond() ? lumped[0] + lumped[1] : lumped[0];
      terms[at + 2] = hasSecond() ? lumped[0] + lumped[2] : 0;
      terms[at + 3] = hasSecond() ? lumped[0] + lumped[3] : 0;
      size +=
          terms[at] + Math.abs(terms[at + 1]) + Math.abs(terms[at + 2]) + Math.abs(terms[at + 3]);
    }
    float scale = (float) (FULL_SCALE / size);
    for (int i = 0, at = 0; i < rows.length; i++, at += LUMPS) {
      first[rows[i]] = pair(scale * terms[at + 1], scale * terms[at]) + 1;
      second[rows[i]] = pair(scale * terms[at + 2], scale * terms[at + 3]);
    }
    unit = 1 / scale;
  }

  private static long pair(float high, float low) {
    return ((long) high << Integer.SIZE) + (long) low;
  }

  private static float high(long pair) {
    return (float) (int) ((pair - (int) pair) >> Integer.SIZE);
  }

  /** Returns H, given a sum of {@link #first}. */
  float curvature(long firsts) {
    return unit * (float) (int) firsts;
  }

  /** Returns Σ G², given the sums of {@link #first} and {@link #second}. */
  float squares(long firsts, long seconds) {
    float low = (float) (int) seconds;
    return unit * unit * (high(firsts) * high(firsts) + high(seconds) * high(seconds) + low * low);
  }
}
