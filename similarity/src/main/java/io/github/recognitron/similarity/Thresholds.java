package io.github.recognitron.similarity;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.formulas.Numbers;
import java.util.List;

/**
 * Turns a category's score into an affinity: 0 up to h<sub>0</sub>, then a ramp, and 1 from
 * h<sub>1</sub> (6.45, 8.10, 9.35). Immutable.
 *
 * <p>Axiom 2 holds when no other category's prototype scores above h<sub>0</sub> and the category's
 * own scores at least h<sub>1</sub> (6.42, 8.8, 9.33).
 */
public final class Thresholds implements Part {
  /** Thresholds keep so far from the prototypes' scores, which rounding in T can move. */
  private static final double MARGIN = 1e-6;

  /** A sharp kernel magnifies that rounding, so the margin grows with the room for it. */
  private static final double MARGIN_SHARE = 1e-4;

  private final boolean widest;
  private final double low;
  private final double high;
  private final Ramp ramp;

  private Thresholds(boolean widest, double low, double high, Ramp ramp) {
    Numbers.interval(low, high);
    this.widest = widest;
    this.low = low;
    this.high = high;
    this.ramp = ramp;
  }

  /** Returns the thresholds that lie as far apart as the prototypes allow. */
  public static Thresholds widest(Ramp ramp) {
    return new Thresholds(true, 0, 1, ramp);
  }

  /**
   * Returns the thresholds h<sub>0</sub> and h<sub>1</sub>. A measure refuses ones that do not fit.
   */
  public static Thresholds of(double low, double high, Ramp ramp) {
    return new Thresholds(false, low, high, ramp);
  }

  /** Fits the thresholds of category j, given each prototype's scores for every category. */
  public Thresholds fit(int j, List<double[]> prototypeScores, Categories<?> categories) {
    double own = prototypeScores.get(j)[j];
    double cross = 0;
    int rival = j;
    for (int i = 0; i < categories.size(); i++) {
      if (i != j && prototypeScores.get(i)[j] >= cross) {
        cross = prototypeScores.get(i)[j];
        rival = i;
      }
    }
    double margin = MARGIN + MARGIN_SHARE * Math.abs(own - cross);
    double from = Math.max(low, cross + margin);
    double to = Math.min(high, own - margin);
    boolean allowed = widest || (cross - MARGIN <= low && high <= own + MARGIN);
    Require.that(
        allowed && from < to,
        "%s cannot separate '%s' from '%s': for '%2$s', its prototype scores %4$.6g and the other's %5$.6g",
        widest ? "thresholds" : "the thresholds " + low + " and " + high,
        categories.label(j),
        categories.label(rival),
        own,
        cross);
    return of(from, to, ramp);
  }

  /** Returns the logarithm of the ramp at a score. */
  public double logAffinity(double score) {
    return score <= low
        ? Double.NEGATIVE_INFINITY
        : Math.log(ramp.apply((score - low) / (high - low)));
  }

  @Override
  public String partName() {
    return "thresholds";
  }

  @Override
  public void save(PartWriter out) {
    out.writeBoolean(widest).writeDouble(low).writeDouble(high).writeEnum(ramp);
  }

  static Thresholds read(PartReader in) {
    return new Thresholds(
        in.readBoolean(), in.readDouble(), in.readDouble(), in.readEnum(Ramp.class));
  }
}
