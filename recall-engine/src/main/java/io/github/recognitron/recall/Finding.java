package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.recall.memory.Draft;
import java.util.Arrays;
import java.util.List;

/**
 * What recall found out about an input.
 *
 * @param lost the share of the input that was replaced
 * @param trust the trust in each value, or none if all were kept
 */
record Finding(
    Similarities evidence,
    double misfit,
    double lost,
    @SuppressWarnings("ArrayRecordComponent") float[] trust,
    boolean isTooDamaged) {
  private static final float[] NO_DOUBT = {};

  /** The restored pattern counts as much as so many of its alternatives. */
  private static final double BLEND = 5;

  static Finding intact(Similarities evidence, double misfit) {
    return new Finding(evidence, misfit, 0, NO_DOUBT, false);
  }

  /**
   * Averages over the ways that the input may have been, so the evidence widens where they differ.
   * What memory supplied is bound to fit, so the misfit is charged to the part that was kept.
   *
   * @param restored the appraisal of the draft's own pattern
   */
  static Finding restored(
      Appraisal restored, List<Appraisal> alternatives, Categories<?> categories, Draft draft) {
    List<Appraisal> looks = Lists.joined(List.of(List.of(restored), alternatives));
    double[] sums = new double[categories.size()];
    for (int k = 0; k < looks.size(); k++) {
      Similarities evidence = looks.get(k).evidence(categories);
      double weight = k == 0 ? BLEND : 1;
      for (int j = 0; j < sums.length && evidence.hasEvidence(); j++) {
        sums[j] += weight * evidence.get(j);
      }
    }
    Arrays.setAll(sums, j -> Math.log(sums[j]));
    double lost = draft.lost();
    return new Finding(
        Similarities.of(Scores.of(sums), categories.all(), categories),
        restored.misfit() / (1 - Math.min(lost, Restorer.MOST_REPLACED)),
        lost,
        draft.trust(),
        lost >= Restorer.MOST_REPLACED);
  }

  Finding withMisfit(double other) {
    return new Finding(evidence, other, lost, trust, isTooDamaged);
  }

  Finding beyondRepair() {
    return new Finding(evidence, misfit, lost, trust, true);
  }
}
