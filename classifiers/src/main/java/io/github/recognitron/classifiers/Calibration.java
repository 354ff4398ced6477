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
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.UnivariateSolverUtils;

/**
 * What held-out scores say about a discriminant: how sharp its probabilities should be, and which
 * categories to report as candidates.
 *
 * <p>Candidate sets are conformal. For inputs drawn like the held-out examples, the set for a
 * coverage of 95% holds the truth at least 95% of the time, however poor the discriminant is. That
 * holds for each category apart that has enough held-out examples, which for 95% is 19. A rarer
 * category is a candidate wherever it is as likely as it was for the least likely of its examples.
 */
public final class Calibration implements Part {
  /** The coverage of candidate sets unless another is asked for. */
  public static final double DEFAULT_COVERAGE = 0.95;

  /** The rough classifier may shut out the truth this often, on the held-out examples. */
  private static final double VETOES = 0.001;

  /** The cut is never bolder than this, however clear the held-out examples were. */
  private static final double BOLDEST_CUT = 1e-4;

  private static final double ROUNDING = 1e-12;

  /** The sharpness is sought within this factor of one over the scores' typical spread. */
  private static final double SHARPNESS_RANGE = 1e3;

  private final double sharpness;

  /** The probability that each held-out example gave its own category, ascending. */
  private final float[] truthProbabilities;

  /** The same for each category apart; none if the model file did not keep them. */
  private final float[][] byCategory;

  /** The highest coverage that the held-out examples can promise. */
  private final double bestCoverage;

  private Calibration(
      double sharpness, float[] truthProbabilities, float[][] byCategory, double bestCoverage) {
    Require.that(
        sharpness > 0 && Double.isFinite(sharpness), "a sharpness cannot be %s", sharpness);
    this.sharpness = sharpness;
    this.truthProbabilities = truthProbabilities;
    this.byCategory = byCategory;
    this.bestCoverage = Math.min(bestCoverage, 1 - 1.0 / (truthProbabilities.length + 1));
    Arrays.sort(truthProbabilities);
    Arrays.stream(byCategory).forEach(Arrays::sort);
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
      probabilities[i] = (float) scores.get(i).softmax(sharpness)[truth[i]];
    }
    float[][] byCategory = new float[scores.isEmpty() ? 0 : scores.get(0).size()][];
    int[] counts = new int[byCategory.length];
    Arrays.stream(truth).forEach(category -> counts[category]++);
    Arrays.setAll(byCategory, category -> new float[counts[category]]);
    for (int i = 0; i < truth.length; i++) {
      byCategory[truth[i]][--counts[truth[i]]] = probabilities[i];
    }
    return new Calibration(sharpness, probabilities, byCategory, 1);
  }

  /** Returns this calibration promising no coverage above the given one. */
  public Calibration promisingAtMost(double coverage) {
    return new Calibration(
        sharpness, truthProbabilities, byCategory, Math.min(bestCoverage, coverage));
  }

  /**
   * Finds the likeliest sharpness among those at which the best guess's mean probability is within
   * a standard error of the held-out accuracy. Likelihood is the steadier guide where examples are
   * few, and accuracy the truer where they are many. By Laplace's rule of succession, a few right
   * answers never claim certainty.
   */
  private static double bestSharpness(List<Scores> scores, int[] truth, double spread) {
    int count = truth.length;
    long right = IntStream.range(0, count).filter(i -> scores.get(i).leader() == truth[i]).count();
    double accuracy = (right + 1.0) / (count + 2.0);
    double error = Math.sqrt(accuracy * (1 - accuracy) / count);
    DoubleUnaryOperator claimed =
        sharpness ->
            scores.stream().mapToDouble(s -> s.softmax(sharpness)[s.leader()]).sum() / count;
    double likeliest =
        root(
            sharpness ->
                IntStream.range(0, count)
                    .mapToDouble(i -> slope(scores.get(i), truth[i], sharpness))
                    .sum(),
            spread);
    double claim = claimed.applyAsDouble(likeliest);
    double most = Math.min(accuracy + error, (count + 1.0) / (count + 2.0));
    double allowed = Math.min(most, Math.max(accuracy - error, claim));
    return allowed == claim
        ? likeliest
        : root(sharpness -> claimed.applyAsDouble(sharpness) - allowed, spread);
  }

  /** Returns the derivative of −log P(truth) by the sharpness, or 0 if that is not finite. */
  private static double slope(Scores scores, int truth, double sharpness) {
    double[] probabilities = scores.softmax(sharpness);
    double expected = 0;
    for (int j = 0; j < probabilities.length; j++) {
      expected += probabilities[j] > 0 ? probabilities[j] * scores.get(j) : 0;
    }
    double slope = expected - scores.get(truth);
    return Double.isFinite(slope) ? slope : 0;
  }

  /** Returns the sharpness at which a rising function is 0, or the nearer end of the range. */
  private static double root(DoubleUnaryOperator rising, double spread) {
    UnivariateFunction ofLog = log -> rising.applyAsDouble(Math.exp(log));
    double low = -Math.log(spread * SHARPNESS_RANGE);
    double high = Math.log(SHARPNESS_RANGE / spread);
    if (ofLog.value(low) >= 0) {
      return Math.exp(low);
    }
    return Math.exp(
        ofLog.value(high) <= 0 ? high : UnivariateSolverUtils.solve(ofLog, low, high, 1e-4));
  }

  private static double spread(Scores scores) {
    var finite = Arrays.stream(scores.toArray()).filter(Double::isFinite).summaryStatistics();
    return finite.getCount() == 0 ? 0 : finite.getMax() - finite.getAverage();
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
    double cut = supports(1 - VETOES) ? least(truthProbabilities, 1 - VETOES) : 0;
    for (int category = 0; category < byCategory.length; category++) {
      cut = Math.min(cut, leastProbability(category, DEFAULT_COVERAGE));
    }
    return Math.min(BOLDEST_CUT, cut);
  }

  /** Returns whether there were enough held-out examples to rule anything out at this coverage. */
  public boolean supports(double coverage) {
    Require.that(
        coverage > 0 && coverage < 1, "coverage must be between 0 and 1, not %s", coverage);
    return coverage <= bestCoverage + ROUNDING;
  }

  /**
   * Returns the candidates, which always include the leaders; or every category if the coverage is
   * not {@linkplain #supports supported}.
   */
  public CategorySet candidates(Similarities probabilities, double coverage) {
    CategorySet leaders = probabilities.leaders();
    return CategorySet.where(
        probabilities.size(),
        j -> (float) probabilities.get(j) >= leastProbability(j, coverage) || leaders.contains(j));
  }

  private double leastProbability(int category, double coverage) {
    if (!supports(coverage)) {
      return 0;
    }
    float[] own = category < byCategory.length ? byCategory[category] : new float[0];
    if (misses(own, coverage) > 0) {
      return least(own, coverage);
    }
    // True probabilities are below α times a category's share for at most α of its inputs.
    double enough = (1 - coverage) * own.length / examples();
    return Math.min(
        least(truthProbabilities, coverage), own.length == 0 ? 1 : Math.max(enough, own[0]));
  }

  private static double least(float[] ascending, double coverage) {
    return ascending[Math.max(1, misses(ascending, coverage)) - 1];
  }

  private static int misses(float[] examples, double coverage) {
    return Math.min(examples.length, (int) ((examples.length + 1) * (1 - coverage) + 1e-9));
  }

  @Override
  public String partName() {
    return "calibration";
  }

  @Override
  public void save(PartWriter out) {
    out.writeDouble(sharpness)
        .write(truthProbabilities)
        .write(byCategory)
        .writeDouble(bestCoverage);
  }

  static Calibration read(PartReader in) {
    double sharpness = in.readDouble();
    float[] probabilities = in.read(float[].class);
    return in.version() < 2
        ? new Calibration(sharpness, probabilities, new float[0][], 1)
        : new Calibration(sharpness, probabilities, in.read(float[][].class), in.readDouble());
  }
}
