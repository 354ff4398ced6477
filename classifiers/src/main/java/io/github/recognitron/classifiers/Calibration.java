package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What held-out scores say about a discriminant: how sharp its probabilities should be, which
 * categories to report as candidates, and how large a misfit real examples reach.
 *
 * <p>Candidate sets are conformal. For inputs drawn like the held-out examples, the set for a
 * coverage of 95% holds the truth at least 95% of the time, however poor the discriminant is.
 */
public final class Calibration implements Part {
  /** The coverage of candidate sets unless another is asked for. */
  public static final double DEFAULT_COVERAGE = 0.95;

  /** The rough classifier may shut out the truth this often, on the held-out examples. */
  private static final double VETOES = 0.001;

  /** The cut is never bolder than this, however clear the held-out examples were. */
  private static final double BOLDEST_CUT = 1e-4;

  private static final int BISECTIONS = 30;

  /** The sharpness is sought within this factor of one over the scores' typical spread. */
  private static final double SHARPNESS_RANGE = 1e3;

  private final double sharpness;
  private final float[] truthProbabilities;

  private Calibration(double sharpness, float[] truthProbabilities) {
    Require.that(
        sharpness > 0 && Double.isFinite(sharpness), "a sharpness cannot be %s", sharpness);
    this.sharpness = sharpness;
    this.truthProbabilities = truthProbabilities;
    Arrays.sort(truthProbabilities);
  }

  /**
   * Fits to the scores that examples got from a discriminant which was trained without them. Leave
   * out an example that was the only one of its category.
   *
   * @param scores finite, or −∞ for an impossible category
   * @param truth each example's category
   * @param fallback the sharpness to use if there are no scores, or all are alike
   */
  public static Calibration fit(List<Scores> scores, int[] truth, double fallback) {
    Require.that(scores.size() == truth.length, "scores and categories do not pair up");
    double spread = scores.stream().mapToDouble(Calibration::spread).average().orElse(0);
    double sharpness = spread > 0 ? bestSharpness(scores, truth, spread) : fallback;
    float[] probabilities = new float[truth.length];
    for (int i = 0; i < truth.length; i++) {
      probabilities[i] = (float) softmax(scores.get(i), sharpness)[truth[i]];
    }
    return new Calibration(sharpness, probabilities);
  }

  /**
   * Finds the sharpness at which the best guess's mean probability is the held-out accuracy, by
   * Laplace's rule of succession, so that a few right answers do not claim certainty.
   */
  private static double bestSharpness(List<Scores> scores, int[] truth, double spread) {
    long right =
        IntStream.range(0, truth.length).filter(i -> scores.get(i).leader() == truth[i]).count();
    double accuracy = (right + 1.0) / (truth.length + 2.0);
    double low = 1 / (spread * SHARPNESS_RANGE);
    double high = SHARPNESS_RANGE / spread;
    for (int i = 0; i < BISECTIONS; i++) {
      double middle = Math.sqrt(low * high);
      double claimed = scores.stream().mapToDouble(s -> softmax(s, middle)[s.leader()]).sum();
      if (claimed > accuracy * truth.length) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return Math.sqrt(low * high);
  }

  private static double spread(Scores scores) {
    var finite = Arrays.stream(scores.toArray()).filter(Double::isFinite).summaryStatistics();
    return finite.getCount() == 0 ? 0 : finite.getMax() - finite.getAverage();
  }

  private static double[] softmax(Scores scores, double sharpness) {
    double top = scores.get(scores.leader());
    double[] weights = new double[scores.size()];
    double total = 0;
    for (int j = 0; j < weights.length; j++) {
      weights[j] = scores.get(j) == top ? 1 : Math.exp(sharpness * (scores.get(j) - top));
      total += weights[j];
    }
    for (int j = 0; j < weights.length; j++) {
      weights[j] /= total;
    }
    return weights;
  }

  /**
   * Returns the misfit that real examples exceed with about the given probability. Where there are
   * too few to show so rare an event, their spread is extrapolated as a log-normal tail.
   *
   * @param heldOut the misfits of held-out examples; at least one must be positive
   */
  public static double misfitLimit(double[] heldOut, double refusals) {
    Require.that(refusals > 0 && refusals < 0.5, "the share to refuse cannot be %s", refusals);
    double[] logs = Arrays.stream(heldOut).filter(m -> m > 0).map(Math::log).sorted().toArray();
    Require.that(logs.length > 0, "no held-out example has any misfit");
    int rank = (int) Math.ceil((logs.length + 1) * (1 - refusals));
    if (rank <= logs.length) {
      return Math.exp(logs[rank - 1]);
    }
    double mean = Arrays.stream(logs).average().orElse(0);
    double squares = Arrays.stream(logs).map(log -> (log - mean) * (log - mean)).sum();
    // One imagined example a factor of two away keeps two alike examples from claiming no spread.
    double deviation = Math.sqrt((squares + Math.log(2) * Math.log(2)) / logs.length);
    double deviations = Math.sqrt(-2 * Math.log(2 * refusals));
    return Math.exp(Math.max(logs[logs.length - 1], mean + deviations * deviation));
  }

  /** Returns the factor on the scores that makes their softmax a calibrated probability. */
  public double sharpness() {
    return sharpness;
  }

  /** Returns the number of held-out examples. */
  public int examples() {
    return truthProbabilities.length;
  }

  /** Returns the share for a {@link SimilarityCut} that all but never shuts out the truth. */
  public double cut() {
    return Math.min(BOLDEST_CUT, leastProbability(1 - VETOES));
  }

  /** Returns whether there were enough held-out examples to rule anything out at this coverage. */
  public boolean supports(double coverage) {
    return misses(coverage) > 0;
  }

  /**
   * Returns the candidates, which always include the leaders; or every category if the coverage is
   * not {@linkplain #supports supported}.
   */
  public CategorySet candidates(Similarities probabilities, double coverage) {
    double least = leastProbability(coverage);
    CategorySet leaders = probabilities.leaders();
    return CategorySet.where(
        probabilities.size(), j -> (float) probabilities.get(j) >= least || leaders.contains(j));
  }

  private double leastProbability(double coverage) {
    return supports(coverage) ? truthProbabilities[misses(coverage) - 1] : 0;
  }

  private int misses(double coverage) {
    Require.that(
        coverage > 0 && coverage < 1, "coverage must be between 0 and 1, not %s", coverage);
    return Math.min(examples(), (int) ((examples() + 1) * (1 - coverage) + 1e-9));
  }

  @Override
  public String partName() {
    return "calibration";
  }

  @Override
  public void save(PartWriter out) {
    out.writeDouble(sharpness).write(truthProbabilities);
  }

  static Calibration read(PartReader in) {
    return new Calibration(in.readDouble(), in.read(float[].class));
  }
}
