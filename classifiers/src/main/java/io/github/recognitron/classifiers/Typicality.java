package io.github.recognitron.classifiers;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/**
 * The misfits that real inputs have, as held-out examples showed them. This is the one rule for
 * "unknown": an input is refused when fewer than a given share of real inputs fit as badly.
 *
 * <p>That share is counted among the examples, as a conformal p-value. The worst few are too
 * scattered to count by, so past them it falls as a power of the misfit, which they set together
 * (Hill's estimate).
 */
public final class Typicality {
  /** The share of real inputs that may be refused, unless another is asked for. */
  public static final double DEFAULT_REFUSAL_RATE = 0.04;

  /** A misfit so many times the next smaller one is a faulty example's, and sets no limit. */
  private static final double WILD = 4;

  private static final int MOST_WILD = 3;

  /** The tail is the worst quarter of the examples, but from so few to so many. */
  private static final int SHORTEST_TAIL = 3;

  private static final int LONGEST_TAIL = 30;

  /** However alike n examples happen to be, their tail is taken to be this over n, or more. */
  private static final double LEAST_SPREAD = 1.4;

  private static final double LEAST_TAIL = 0.01;

  /** The misfits up to where the tail starts, ascending; none if fit is not judged. */
  private final float[] misfits;

  /** How many examples lie in the tail. */
  private final int beyond;

  /** By how much the logarithm of the misfit grows there while the share falls by a factor of e. */
  private final double tail;

  private Typicality(float[] misfits, int beyond, double tail) {
    Require.that(
        beyond >= 0 && tail > 0 && Double.isFinite(tail), "the misfits cannot have such a tail");
    this.misfits = misfits;
    this.beyond = beyond;
    this.tail = tail;
    Arrays.sort(misfits);
  }

  /**
   * Learns from held-out misfits. If none is positive and nothing is foreign, nothing is refused.
   *
   * @param foreign a misfit that no real input should reach, or infinity
   */
  public static Typicality fit(double[] heldOut, double foreign) {
    double[] tame = withoutWild(Arrays.stream(heldOut).filter(Double::isFinite).sorted().toArray());
    int count = tame.length;
    // Repeated inputs fit all but perfectly, and say nothing of how the tail falls.
    int positive = (int) Arrays.stream(tame).filter(m -> WILD * WILD * m > tame[count - 1]).count();
    if (positive == 0) {
      return ofLimit(foreign);
    }
    int beyond = Math.min(positive - 1, Math.max(SHORTEST_TAIL, Math.min(LONGEST_TAIL, count / 4)));
    double start = tame[count - 1 - beyond];
    double tail =
        Math.max(
            LEAST_SPREAD / count,
            Arrays.stream(tame, count - beyond, count)
                .map(m -> Math.log(m / start))
                .average()
                .orElse(0));
    float[] counted = Vectors.narrow(Arrays.copyOf(tame, count - beyond));
    double depth = new Typicality(counted, beyond, tail).depth(DEFAULT_REFUSAL_RATE);
    if (depth > 0) {
      tail = Math.min(tail, Math.log(Math.max(foreign, tame[count - 1]) / start) / depth);
    }
    return new Typicality(counted, beyond, Math.max(LEAST_TAIL, tail));
  }

  /** Stands in where all that is known is the limit at the default rate, which may be infinite. */
  public static Typicality ofLimit(double limit) {
    double tail = LEAST_SPREAD / 4;
    double ofOne = new Typicality(new float[] {1}, 0, tail).limit(DEFAULT_REFUSAL_RATE);
    return new Typicality(
        Double.isFinite(limit) ? new float[] {(float) (limit / ofOne)} : new float[0], 0, tail);
  }

  private static double[] withoutWild(double[] sorted) {
    for (int i = Math.max(2, sorted.length - MOST_WILD); i < sorted.length; i++) {
      if (sorted[i - 1] > 0 && sorted[i] > WILD * sorted[i - 1]) {
        return Arrays.copyOf(sorted, i);
      }
    }
    return sorted;
  }

  /** Returns the share of real inputs that fit no better than this: 1 at best, and 0 at worst. */
  public double of(double misfit) {
    if (misfits.length == 0) {
      return 1;
    }
    float start = misfits[misfits.length - 1];
    if (!(misfit <= Math.nextUp(start))) {
      return Double.isNaN(misfit) ? 0 : tailShare() * Math.pow(start / misfit, 1 / tail);
    }
    int better = 0;
    for (int worse = misfits.length - 1; better < worse; ) {
      int middle = (better + worse) / 2;
      if (Math.nextUp(misfits[middle]) < misfit) {
        better = middle + 1;
      } else {
        worse = middle;
      }
    }
    return 1 - (double) better / places();
  }

  /** Returns the misfit that this share of real inputs exceeds; infinity for a share of 0. */
  public double limit(double refusalRate) {
    checkRate(refusalRate);
    if (misfits.length == 0 || refusalRate == 0) {
      return Double.POSITIVE_INFINITY;
    }
    int rank = Math.min(misfits.length, places() - (int) (places() * refusalRate));
    // Rounding to single precision must not refuse the very example that sets the limit.
    return Math.nextUp(misfits[rank - 1]) * Math.exp(tail * Math.max(0, depth(refusalRate)));
  }

  /** Returns the number of ranks that a new misfit could take among the examples'. */
  private int places() {
    return misfits.length + beyond + 1;
  }

  private double tailShare() {
    return (beyond + 1.0) / places();
  }

  /** Returns the logarithm of how far a share lies below that of the whole tail. */
  private double depth(double share) {
    return Math.log(tailShare() / share);
  }

  /** Refuses a rate that is not from 0 up to, but not including, 1. */
  public static void checkRate(double refusalRate) {
    Require.that(
        refusalRate >= 0 && refusalRate < 1,
        "the share of inputs to refuse must be at least 0 and below 1, not %s",
        refusalRate);
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(misfits).writeInt(beyond).writeDouble(tail);
  }

  /** Reads what {@link #save} wrote. */
  public static Typicality read(PartReader in) {
    return new Typicality(in.read(float[].class), in.readInt(), in.readDouble());
  }
}
