package io.github.recognitron.classifiers;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.moment.SecondMoment;

/**
 * The misfits that real inputs have, as held-out examples showed them. This is the one rule for
 * "unknown": an input is refused when fewer than a given share of real inputs fit as badly.
 *
 * <p>Within the range of the n examples that share is a conformal p-value. Beyond the worst of them
 * it falls from 1 / (n + 1) as a power of the misfit, more slowly where they are more spread out.
 */
public final class Typicality {
  /** The share of real inputs that may be refused, unless another is asked for. */
  public static final double DEFAULT_REFUSAL_RATE = 0.04;

  /** A misfit so many times the next smaller one is a faulty example's, and sets no limit. */
  private static final double WILD = 4;

  /** One imagined example this far off, in logarithms, keeps a few from claiming no spread. */
  private static final double IMAGINED = Math.log(2);

  private static final double LEAST_TAIL = 0.02;

  /** Ascending; none if fit is not judged. */
  private final float[] misfits;

  /** By how much the logarithm of the misfit grows while the share falls by a factor of e. */
  private final double tail;

  private Typicality(float[] misfits, double tail) {
    Require.that(tail > 0 && Double.isFinite(tail), "the misfits cannot have a tail of %s", tail);
    this.misfits = misfits;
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
    double[] logs = Arrays.stream(tame).filter(misfit -> misfit > 0).map(Math::log).toArray();
    if (logs.length == 0) {
      return ofLimit(foreign);
    }
    double tail =
        Math.sqrt((new SecondMoment().evaluate(logs) + IMAGINED * IMAGINED) / logs.length);
    double unseen = beyondWorst(tame.length, DEFAULT_REFUSAL_RATE);
    if (unseen > 0) {
      tail = Math.min(tail, Math.log(foreign / tame[tame.length - 1]) / unseen);
    }
    return new Typicality(Vectors.narrow(tame), Math.max(LEAST_TAIL, tail));
  }

  /** Stands in where all that is known is the limit at the default rate, which may be infinite. */
  public static Typicality ofLimit(double limit) {
    double tail = IMAGINED / 2;
    double imagined = limit / Math.exp(tail * beyondWorst(1, DEFAULT_REFUSAL_RATE));
    return new Typicality(
        Double.isFinite(limit) ? new float[] {(float) imagined} : new float[0], tail);
  }

  private static double[] withoutWild(double[] sorted) {
    for (int i = Math.max(2, sorted.length * 3 / 4); i < sorted.length; i++) {
      if (sorted[i - 1] > 0 && sorted[i] > WILD * sorted[i - 1]) {
        return Arrays.copyOf(sorted, i);
      }
    }
    return sorted;
  }

  /** Returns the logarithm of how much rarer a share is than so many examples can show. */
  private static double beyondWorst(int examples, double share) {
    return -Math.log((examples + 1) * share);
  }

  /** Returns the share of real inputs that fit no better than this: 1 at best, and 0 at worst. */
  public double of(double misfit) {
    int count = misfits.length;
    if (count == 0) {
      return 1;
    }
    if (!(misfit <= misfits[count - 1])) {
      return Double.isNaN(misfit)
          ? 0
          : Math.pow(misfits[count - 1] / misfit, 1 / tail) / (count + 1);
    }
    int better = 0;
    for (int worse = count - 1; better < worse; ) {
      int middle = (better + worse) / 2;
      if (misfits[middle] < misfit) {
        better = middle + 1;
      } else {
        worse = middle;
      }
    }
    return (count - better + 1.0) / (count + 1);
  }

  /** Returns the misfit that this share of real inputs exceeds; infinity for a share of 0. */
  public double limit(double refusalRate) {
    checkRate(refusalRate);
    int count = misfits.length;
    if (count == 0 || refusalRate == 0) {
      return Double.POSITIVE_INFINITY;
    }
    int refused = (int) ((count + 1) * refusalRate);
    // Rounding to single precision must not refuse the very example that sets the limit.
    return Math.nextUp(misfits[count - Math.max(1, refused)])
        * Math.exp(tail * Math.max(0, beyondWorst(count, refusalRate)));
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
    out.write(misfits).writeDouble(tail);
  }

  /** Reads what {@link #save} wrote. */
  public static Typicality read(PartReader in) {
    return new Typicality(in.read(float[].class), in.readDouble());
  }
}
