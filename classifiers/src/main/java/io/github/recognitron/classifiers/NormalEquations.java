package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Least squares over fewer features than examples, which are fetched in blocks and never all held.
 */
final class NormalEquations {
  private static final int BLOCK = 1536;
  private static final int BAND = 192;
  private static final int MOST_JUDGED = 4000;

  private NormalEquations() {}

  /**
   * Solves with the penalty near {@code start} that leaves the least left-out error.
   *
   * @param features gives the feature rows of some examples
   */
  static Solution solve(
      Function<int[], float[][]> features, Targets targets, double start, Job job) {
    int[] order = targets.shuffled(job.seed());
    int[] judged = Arrays.copyOfRange(order, Math.max(0, order.length - MOST_JUDGED), order.length);
    float[][] judgedRows = features.apply(judged);
    int width = judgedRows[0].length;
    float[][] gram = new float[width][width];
    float[][] moments = new float[width][targets.categoryCount()];
    Job.Step step = job.begin("fitting every example", order.length);
    for (int from = 0; from < order.length; from += BLOCK) {
      int[] examples = Arrays.copyOfRange(order, from, Math.min(order.length, from + BLOCK));
      float[][] rows = features.apply(examples);
      float[][] columns = Matrices.transpose(rows);
      Matrices.addLowerProduct(columns, rows, gram, BAND, job);
      Kernels.chosen().addProduct(columns, targets.rows(examples), moments);
      step.advance(examples.length);
    }
    return Descent.from(
        start,
        Solution.PENALTY_STEP,
        penalty ->
            solve(Cholesky.atLeast(gram, penalty, job), moments, judged, judgedRows, targets),
        Solution::loss);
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
