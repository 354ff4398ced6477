package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Least-squares weights, a row for each landmark or feature and a column for each category, with
 * the scores that some examples would have got had they been left out.
 *
 * @param loss the mean squared error of those scores
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Solution(float[][] weights, double penalty, int[] judged, float[][] heldOut, double loss) {
  /** Penalties are tried in steps of this factor. */
  static final double PENALTY_STEP = 4;

  static Solution of(
      float[][] weights, double penalty, int[] judged, float[][] heldOut, Targets targets) {
    double squares = 0;
    for (int i = 0; i < judged.length; i++) {
      squares += Rows.squaredLength(heldOut[i]) - 2 * heldOut[i][targets.category(judged[i])] + 1;
    }
    return new Solution(weights, penalty, judged, heldOut, squares / Math.max(1, judged.length));
  }

  /**
   * Solves A α = Y exactly, where A = K + penalty × I. Left out, a group G scores Y<sub>G</sub> −
   * ((A<sup>−1</sup>)<sub>GG</sub>)<sup>−1</sup> α<sub>G</sub>.
   */
  static Solution exact(Cholesky factor, int[] examples, Targets targets) {
    return exact(factor, examples, 0, targets);
  }

  /** Does the same, but judges only the examples from a place on, which must be whole groups. */
  static Solution exact(Cholesky factor, int[] examples, int first, Targets targets) {
    float[][] weights = factor.solve(targets.rows(examples));
    int[] judged = Arrays.copyOfRange(examples, first, examples.length);
    float[][] errors = new float[examples.length][];
    List<int[]> groups = targets.groupsAmong(examples).stream().filter(g -> g[0] >= first).toList();
    List<float[][]> ofGroups = factor.solveWithInverseBlocks(groups, weights);
    for (int g = 0; g < groups.size(); g++) {
      for (int k = 0; k < groups.get(g).length; k++) {
        errors[groups.get(g)[k]] = ofGroups.get(g)[k];
      }
    }
    boolean anyAlone = Arrays.stream(errors).skip(first).anyMatch(Objects::isNull);
    double[] diagonal = anyAlone ? factor.inverseDiagonal(first) : new double[0];
    float[][] heldOut = targets.rows(judged);
    for (int i = 0; i < heldOut.length; i++) {
      float[] error = errors[first + i];
      for (int j = 0; j < heldOut[i].length; j++) {
        heldOut[i][j] -= error != null ? error[j] : (float) (weights[first + i][j] / diagonal[i]);
      }
    }
    return of(weights, factor.penalty(), judged, heldOut, targets);
  }

  /** Solves exactly, with the penalty near {@code start} that leaves the least left-out error. */
  static Solution bestExact(
      float[][] gram, double start, int[] examples, Targets targets, Job job) {
    return Downhill.from(
        start,
        PENALTY_STEP,
        penalty -> exact(Cholesky.atLeast(gram, penalty, job), examples, targets),
        Solution::loss);
  }

  Solution withWeights(float[][] other) {
    return new Solution(other, penalty, judged, heldOut, loss);
  }
}
