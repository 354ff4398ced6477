package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.Folds;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import java.util.ArrayList;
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

  /** Keeps every row's weight positive, so that an occupied bin is never taken for empty. */
  private static final float LEAST_CURVATURE = 1e-6f;

  private final TrainingSet<float[]> examples;
  private final int[] taught;
  private final int[] heldOut;
  private final int outputs;
  private final SplittableRandom random;
  private final TreeGrower grower;
  private final List<DecisionTree> trees = new ArrayList<>();
  private final float[] priors;

  /** Each example's logits, and how many of the trees they include so far. */
  private final float[] logits;

  private final int[] included;

  Booster(TrainingSet<float[]> examples, Bins bins, Folds.Fold fold, long seed) {
    this.examples = examples;
    this.taught = fold.taught().stream().mapToInt(Integer::intValue).toArray();
    this.heldOut =
        Lists.spread(fold.heldOut(), MOST_JUDGES).stream().mapToInt(Integer::intValue).toArray();
    this.priors = TreeEnsemble.logits(examples.counts());
    this.outputs = priors.length;
    this.random = new SplittableRandom(seed);
    float rate = (long) taught.length * outputs < FEW_RESIDUALS ? 0.06f : 0.15f;
    this.grower =
        new TreeGrower(bins, outputs, Math.min(0.5f, taught.length / 200f), rate, random.split());
    this.logits = new float[examples.size() * outputs];
    this.included = new int[examples.size()];
    for (int i = 0; i < examples.size(); i++) {
      System.arraycopy(priors, 0, logits, i * outputs, outputs);
    }
  }

  List<DecisionTree> trees() {
    return trees;
  }

  /** Adds so many trees, and returns the loss on the held-out examples. */
  double addTrees(int count) {
    for (int t = 0; t < count; t++) {
      addTree();
    }
    double loss = 0;
    for (int row : heldOut) {
      loss += LogLoss.of(TreeEnsemble.scores(logits, update(row), outputs), examples.category(row));
    }
    return loss;
  }

  private void addTree() {
    int[] rows = drawRows();
    float[] slopes = new float[rows.length * (outputs + 1)];
    float[] curvatures = new float[rows.length * outputs];
    float[] probabilities = new float[outputs];
    for (int i = 0; i < rows.length; i++) {
      probabilities(rows[i], probabilities);
      int own = outputs == 1 ? examples.category(rows[i]) - 1 : examples.category(rows[i]);
      float weight = LEAST_CURVATURE;
      for (int k = 0; k < outputs; k++) {
        slopes[i * (outputs + 1) + k] = (k == own ? 1 : 0) - probabilities[k];
        curvatures[i * outputs + k] = probabilities[k] * (1 - probabilities[k]);
        weight += curvatures[i * outputs + k];
      }
      slopes[i * (outputs + 1) + outputs] = weight;
    }
    trees.add(grower.grow(new TreeGrower.Sample(rows, slopes, curvatures)));
  }

  private int[] drawRows() {
    double most = Math.max(ENOUGH_ROWS, MOST_RESIDUALS / Math.max(1, outputs));
    double share = Math.min(ROW_SHARE, most / taught.length);
    int[] rows = new int[taught.length];
    int count = 0;
    for (int row : taught) {
      rows[count] = row;
      count += random.nextDouble() < share ? 1 : 0;
    }
    return Arrays.copyOf(rows, count);
  }

  /** Brings a row's logits up to date only when they are wanted, while it is in the cache. */
  private int update(int row) {
    float[] vector = examples.input(row);
    for (; included[row] < trees.size(); included[row]++) {
      trees.get(included[row]).addTo(vector, logits, row * outputs, outputs);
    }
    return row * outputs;
  }

  private void probabilities(int row, float[] into) {
    int from = update(row);
    float top = outputs <= 1 ? 0 : logits[from];
    for (int k = 0; k < outputs; k++) {
      top = Math.max(top, logits[from + k]);
    }
    double total = outputs == 1 ? Math.exp(-top) : 0;
    for (int k = 0; k < outputs; k++) {
      into[k] = (float) Math.exp(logits[from + k] - top);
      total += into[k];
    }
    for (int k = 0; k < outputs; k++) {
      into[k] /= (float) total;
    }
  }
}
