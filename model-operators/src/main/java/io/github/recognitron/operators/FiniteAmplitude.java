package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The operator whose models take only a few values (Suzuki, 5.5). Each value is divided by the
 * pattern's peak and replaced by the level of the band that it falls in. Immutable.
 */
public final class FiniteAmplitude implements ModelOperator<float[]>, Part {
  /**
   * A ratio within this share of a threshold counts as on it. Otherwise rounding would put the
   * thirds of (1, 2, 3) in different bands at different scales.
   */
  private static final double ROUNDING = 1e-6;

  private static final int LARGEST_P = 10_000;

  private final List<Bands> positive;
  private final List<Bands> negative;

  private FiniteAmplitude(List<Bands> positive, List<Bands> negative) {
    Require.that(
        !positive.isEmpty() && positive.size() == negative.size(),
        "bands for %d positive and %d negative points do not pair up",
        positive.size(),
        negative.size());
    this.positive = List.copyOf(positive);
    this.negative = List.copyOf(negative);
  }

  /**
   * Returns the operator with 4p + 1 values and equally wide bands (5.9). With p = 1, the values
   * are 0, ±1/2 and ±1 (5.10).
   */
  public static FiniteAmplitude uniform(int p) {
    Require.that(p >= 1 && p <= LARGEST_P, "p must be from 1 to %d, not %d", LARGEST_P, p);
    double[] thresholds = new double[2 * p];
    double[] levels = new double[2 * p];
    Arrays.setAll(thresholds, k -> (k + 1.0) / (2 * p + 1));
    Arrays.setAll(levels, k -> k == 2 * p - 1 ? 1 : (k + 1.5) / (2 * p + 1));
    return of(Bands.of(thresholds, levels));
  }

  /** Returns the operator that uses the same bands at every point, and for both signs. */
  public static FiniteAmplitude of(Bands bands) {
    return of(List.of(bands), List.of(bands));
  }

  /**
   * Returns the operator with bands for the positive and for the negative values of each point. A
   * single pair serves every point.
   */
  public static FiniteAmplitude of(List<Bands> positive, List<Bands> negative) {
    return new FiniteAmplitude(positive, negative);
  }

  @Override
  public float[] apply(float[] pattern) {
    if (positive.size() > 1 && pattern.length != positive.size()) {
      throw Require.failure("expected %d values, but got %d", positive.size(), pattern.length);
    }
    double peak = Vectors.peak(pattern);
    float[] model = new float[pattern.length];
    for (int x = 0; x < model.length && peak > 0; x++) {
      int point = positive.size() > 1 ? x : 0;
      double ratio = pattern[x] / peak;
      model[x] =
          ratio >= 0 ? positive.get(point).level(ratio) : 0 - negative.get(point).level(-ratio);
    }
    return model;
  }

  @Override
  public String partName() {
    return "finite-amplitude";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(positive).writeList(negative);
  }

  static FiniteAmplitude read(PartReader in) {
    return new FiniteAmplitude(in.readList(Bands.class), in.readList(Bands.class));
  }

  /** The bands of magnitudes from 0 to 1, for one sign. Immutable. */
  public static final class Bands implements Part {
    private final double[] thresholds;
    private final double[] levels;

    private Bands(double[] thresholds, double[] levels) {
      this.thresholds = thresholds;
      this.levels = levels;
      Require.that(
          thresholds.length > 0 && thresholds.length == levels.length,
          "%d thresholds and %d levels do not pair up",
          thresholds.length,
          levels.length);
      for (int k = 0; k < levels.length; k++) {
        double end = k + 1 < levels.length ? thresholds[k + 1] : 1;
        Require.that(
            thresholds[k] > 0 && thresholds[k] < end,
            "thresholds must rise between 0 and 1, but threshold %d is %s",
            k + 1,
            thresholds[k]);
        Require.that(
            levels[k] > thresholds[k] * (1 + 2 * ROUNDING) && levels[k] <= end,
            "level %d is %s, outside its band from %s to %s, so a model would not be its own model",
            k + 1,
            levels[k],
            thresholds[k],
            end);
      }
      Require.that(
          levels[levels.length - 1] == 1, "the top level must be 1, to keep a model's peak");
    }

    /**
     * Returns bands in which a magnitude above threshold k, up to the next one, becomes level k.
     * One up to the first threshold becomes 0. Each level must lie in its own band, and the last be
     * 1.
     */
    public static Bands of(double[] thresholds, double[] levels) {
      return new Bands(thresholds.clone(), levels.clone());
    }

    private float level(double magnitude) {
      int found = Arrays.binarySearch(thresholds, magnitude * (1 - ROUNDING));
      int below = found >= 0 ? found : -found - 1;
      return below == 0 ? 0 : (float) levels[below - 1];
    }

    @Override
    public String partName() {
      return "amplitude-bands";
    }

    @Override
    public void save(PartWriter out) {
      out.write(thresholds).write(levels);
    }

    static Bands read(PartReader in) {
      return new Bands(in.read(double[].class), in.read(double[].class));
    }
  }
}
