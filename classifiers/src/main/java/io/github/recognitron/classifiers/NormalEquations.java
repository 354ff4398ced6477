package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Least squares over fewer features than examples, which are fetched in blocks and never all held.
 */
final class NormalEquations {
  private static final int BLOCK = 1536;
  private static final int BAND = 192;
  private static final int MOST_JUDGED = 4000;

  private final Function<int[], float[][]> features;
  private final Targets targets;
  private final Job job;
  private final float[][] gram;
  private final float[][] moments;

  private NormalEquations(
      Function<int[], float[][]> features, int width, Targets targets, Job job) {
    this.features = features;
    this.targets = targets;
    this.job = job;
    this.gram = new float[width][width];
    this.moments = new float[width][targets.categoryCount()];
  }

  /**
   * Solves with the penalty near {@code start} that leaves the least left-out error.
   *
   * @param features gives the feature rows of some examples
   */
  static Solution solve(
      Function<int[], float[][]> features, Targets targets, double start, Job job) {
    if (targets.hasGroups()) {
      return solveByGroups(features, targets, start, job);
    }
    int[] order = targets.shuffled(job.seed());
    int[] judged = Arrays.copyOfRange(order, Math.max(0, order.length - MOST_JUDGED), order.length);
    float[][] judgedRows = features.apply(judged);
    NormalEquations sums = new NormalEquations(features, judgedRows[0].length, targets, job);
    sums.add(order);
    return Downhill.from(
        start,
        Solution.PENALTY_STEP,
        penalty -> solve(sums.factor(penalty), sums.moments, judged, judgedRows, targets),
        Solution::loss);
  }

  /** A group may be too large for a closed form, so some are held back, and then added. */
  private static Solution solveByGroups(
      Function<int[], float[][]> features, Targets targets, double start, Job job) {
    Targets.Split split = targets.split(Math.min(MOST_JUDGED, targets.size() / 4), job.seed());
    int[] judged = Arrays.copyOf(split.heldBack(), Math.min(MOST_JUDGED, split.heldBack().length));
    float[][] rows = features.apply(judged);
    NormalEquations sums =
        new NormalEquations(features, features.apply(new int[1])[0].length, targets, job);
    sums.add(split.kept());
    Solution best =
        Downhill.from(
            start,
            Solution.PENALTY_STEP,
            penalty -> {
              float[][] weights = sums.factor(penalty).solve(sums.moments);
              return Solution.of(
                  weights, penalty, judged, Matrices.product(rows, weights), targets);
            },
            Solution::loss);
    sums.add(split.heldBack());
    return best.withWeights(sums.factor(best.penalty()).solve(sums.moments));
  }

  private void add(int[] examples) {
    Job.Step step = job.begin("fitting every example", examples.length);
    for (int from = 0; from < examples.length; from += BLOCK) {
      int[] block = Arrays.copyOfRange(examples, from, Math.min(examples.length, from + BLOCK));
      float[][] rows = features.apply(block);
      float[][] columns = Matrices.transpose(rows);
      Matrices.addLowerProduct(columns, rows, gram, BAND, job);
      Kernels.chosen().addProduct(columns, targets.rows(block), moments);
      step.advance(block.length);
    }
  }

  private Cholesky factor(double penalty) {
    return Cholesky.atLeast(gram, penalty, job);
  }

  private static Solution solve(
      Cholesky factor, float[][] moments, int[] judged, float[][] rows, Targets targets) {
    float[][] weights = factor.solve(moments);
    float[][] scores = Matrices.product(rows, weights);
    float[][] whitened = factor.whiten(rows);
    for (int i = 0; i < scores.length; i++) {
      // The leverage is the share of an example's fitted score that came from its own target.
      float leverage = (float) Math.min(0.999, Rows.squaredLength(whitened[i]));
      scores[i][targets.category(judged[i])] -= leverage;
      Rows.scale(scores[i], 1 / (1 - leverage), 0);
    }
    return Solution.of(weights, factor.penalty(), judged, scores, targets);
  }
}
