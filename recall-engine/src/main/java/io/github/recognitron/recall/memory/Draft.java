package io.github.recognitron.recall.memory;

import io.github.recognitron.core.CategorySet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One state of the restoration of an input φ: the trust w in each value, and the values w·φ + (1 −
 * w)·r, where r is the blend of stored examples that best explains what is trusted. Immutable.
 */
public final class Draft {
  private static final int BLENDED = 16;
  private static final int ALTERNATIVES = 7;

  /** A residual is excused by this share of what its trusted neighbours' residuals predict. */
  private static final float CARRIED = 0.7f;

  /** The trust has stopped changing once no more than this share of the values change sides. */
  private static final double SETTLED = 0.01;

  private final Memory memory;
  private final Sheet input;

  /** 0 for the values that are missing, wild or stuck, and 1 for the others. */
  private final float[] ceiling;

  private final float[] trust;
  private final @Nullable Blend blend;
  private final double cost;

  /** Whether the input is known to have more damage than the values that are barred. */
  private final boolean noisy;

  private Draft(
      Memory memory,
      Sheet input,
      float[] ceiling,
      float[] trust,
      @Nullable Blend blend,
      double cost,
      boolean noisy) {
    this.memory = memory;
    this.input = input;
    this.ceiling = ceiling;
    this.trust = trust;
    this.blend = blend;
    this.cost = cost;
    this.noisy = noisy;
  }

  /** Returns the draft that has replaced nothing yet, and trusts all but the barred values. */
  static Draft first(Memory memory, Sheet input, BitSet barred, boolean noisy) {
    float[] ceiling = input.onesBut(barred);
    return new Draft(memory, input, ceiling, ceiling, null, Double.POSITIVE_INFINITY, noisy);
  }

  /** Blends the examples of these categories under this draft's trust, and judges φ afresh. */
  public Draft next(CategorySet among) {
    Draft next = next(example -> among.contains(memory.store().category(example))).orElse(this);
    // Clean inputs have their odd values too, so it takes more than they have to show damage.
    return blend == null && !noisy && next.lost() - lost() <= memory.cleanLoss()
        ? new Draft(memory, input, ceiling, ceiling, next.blend, Double.NEGATIVE_INFINITY, noisy)
        : next;
  }

  Optional<Draft> next(IntPredicate allowed) {
    float[] weights = new float[trust.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = memory.bounds().range(i) > 0 ? trust[i] : 0;
    }

    int[] nearest = memory.store().nearest(input, weights, allowed, BLENDED);
    if (nearest.length == 0) {
      return Optional.empty();
    }
    Blend next = new Blend(input, weights, memory.store().on(input.grid(), nearest));
    if (!input.hasNeighbours()) {
      // A cell in range that does not suit the others is just what marks an untaught kind of row.
      return Optional.of(new Draft(memory, input, ceiling, ceiling, next, 0, noisy));
    }
    float[] residuals = residuals(next.values());
    if (blend != null) {
      float[] carried = input.carried(residuals, trust);
      for (int i = 0; i < residuals.length; i++) {
        residuals[i] -= CARRIED * carried[i];
      }
    }
    Verdict verdict =
        Verdict.of(
            input, Verdict.odds(input, residuals, next.variances(), weights, memory), ceiling);
    return Optional.of(
        new Draft(memory, input, ceiling, verdict.trust(), next, verdict.cost(), noisy));
  }

  private float[] residuals(float[] source) {
    float[] residuals = new float[source.length];
    for (int i = 0; i < residuals.length; i++) {
      residuals[i] = input.get(i) - source[i];
    }
    return residuals;
  }

  /** Returns whether the input is damaged on its face, whatever a scorer makes of it. */
  public boolean showsDamage() {
    return noisy || lost() > 0;
  }

  /** Returns whether this draft explains the input better than an earlier one. */
  public boolean fitsBetterThan(Draft earlier) {
    return cost < earlier.cost;
  }

  /** Returns whether another stage would change nothing: the blend was made under this trust. */
  public boolean repeats(Draft earlier) {
    int changed = 0;
    for (int i = 0; i < trust.length; i++) {
      changed += (trust[i] < 1) == (earlier.trust[i] < 1) ? 0 : 1;
    }
    return changed <= SETTLED * trust.length;
  }

  /** Returns w: 1 for each value that is kept as it is, and 0 for one that is wholly replaced. */
  public float[] trust() {
    return trust.clone();
  }

  /** Returns the share of the input that is not trusted, among the channels that ever vary. */
  public double lost() {
    double lost = 0;
    double all = Double.MIN_NORMAL;
    for (int i = 0; i < trust.length; i++) {
      if (trust[i] < 1 || memory.bounds().range(i) > 0) {
        lost += 1 - trust[i];
        all++;
      }
    }
    return lost / all;
  }

  /** Returns w·φ + (1 − w)·r. */
  public float[] values() {
    return blend == null ? input.values().clone() : filledFrom(blend.values());
  }

  /** Returns other ways that the input may have been: filled from each of the nearest examples. */
  public List<float[]> alternatives() {
    return blend == null
        ? List.of()
        : Arrays.stream(blend.examples()).limit(ALTERNATIVES).map(this::filledFrom).toList();
  }

  /** What the source leaves unexplained beside a hole is carried into it, so no seam shows. */
  private float[] filledFrom(float[] source) {
    float[] filled = input.carried(residuals(source), trust);
    for (int i = 0; i < filled.length; i++) {
      filled[i] =
          trust[i] == 1
              ? input.get(i)
              : trust[i] * input.get(i) + (1 - trust[i]) * (source[i] + filled[i]);
    }
    return filled;
  }
}
