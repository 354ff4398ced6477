package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.Folds;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Adds trees that lower the log loss of one fold's teachers, and follows its held-out loss. */
final class Booster {
  private static final double ROW_SHARE = 0.7;

  /** Each tree is fitted to at most about so many residuals, but to no fewer rows than the next. */
  private static final int MOST_RESIDUALS = 60_000;

  private static final int ENOUGH_ROWS = 4000;

  /** Below this, trees are cheap and noisy, so more of them take smaller steps. */
  private static final int FEW_RESIDUALS = 1000;

  private static final int MOST_JUDGES = 5000;

  private final int[] taught;
  private final List<Integer> heldOut;
  private final Guesses guesses;
  private final SplittableRandom random;
  private final TreeGrower grower;

  Booster(TrainingSet<float[]> examples, Bins bins, Folds.Fold fold, long seed) {
    this.taught = fold.taught().stream().mapToInt(Integer::intValue).toArray();
    this.heldOut = Lists.spread(fold.heldOut(), MOST_JUDGES);
    this.guesses = new Guesses(examples);
    this.random = new SplittableRandom(seed);
    float rate = (long) taught.length * guesses.outputs() < FEW_RESIDUALS ? 0.06f : 0.15f;
    this.grower =
        new TreeGrower(bins, guesses, Math.min(0.5f, taught.length / 200f), rate, random.split());
  }

  List<DecisionTree> trees() {
    return guesses.trees();
  }

  /** Adds so many trees, and returns the loss on the held-out examples. */
  double addTrees(int count) {
    for (int t = 0; t < count; t++) {
      int[] rows = drawRows();
      for (int row : rows) {
        guesses.update(row);
      }
      guesses.add(grower.grow(rows));
    }
    return heldOut.stream().mapToDouble(guesses::loss).sum();
  }

  private int[] drawRows() {
    double most = Math.max(ENOUGH_ROWS, MOST_RESIDUALS / Math.max(1, guesses.outputs()));
    double share = Math.min(ROW_SHARE, most / taught.length);
    int[] rows = new int[taught.length];
    int count = 0;
    for (int row : taught) {
      rows[count] = row;
      count += random.nextDouble() < share ? 1 : 0;
    }
    return Arrays.copyOf(rows, count);
  }
}
