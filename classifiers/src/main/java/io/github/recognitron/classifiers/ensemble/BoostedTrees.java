package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Folds;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gradient-boosted decision trees (Friedman, "Greedy Function Approximation: A Gradient Boosting
 * Machine"). They suit thresholds, interactions of a few coordinates, and useless coordinates among
 * them. They do poorly where borders are smooth and slanted, and they judge no misfit.
 *
 * <p>Trees are grown without each of a few folds, until the held-out log loss stops falling. The
 * discriminant is the mean of those folds' logits, so nothing is trained a second time. Each tree
 * is fitted to a bounded sample of the rows, and its splits to at most four lumps of categories.
 * Time and memory grow in proportion to the examples.
 */
public final class BoostedTrees implements Scorer<float[]> {
  private static final int TREES_A_ROUND = 10;
  private static final int MOST_ROUNDS = 60;
  private static final int ROUNDS_UNJUDGED = 5;

  /** A round gains if the loss falls by this share, and by half a nat in all. */
  private static final double LEAST_GAIN = 0.005;

  /** Makes the scorer, which has no settings. */
  public BoostedTrees() {}

  @Override
  public Fit<float[]> fit(TrainingSet<float[]> models, Job job) {
    Bins bins = new Bins(models.inputs(), job);
    List<Folds.Fold> folds = folds(models, job);
    List<Booster> boosters =
        IntStream.range(0, folds.size())
            .mapToObj(f -> new Booster(models, bins, folds.get(f), job.seed() + f))
            .toList();
    int count = TREES_A_ROUND * grow(boosters, models.size(), job);
    CategorySet all = CategorySet.all(models.labels().size());
    List<DecisionTree> trees = new ArrayList<>();
    List<Scores> heldOut = new ArrayList<>();
    for (int f = 0; f < folds.size(); f++) {
      List<DecisionTree> own = boosters.get(f).trees().subList(0, count);
      TreeEnsemble judge = TreeEnsemble.of(models, 1, own);
      heldOut.addAll(
          job.mapBlocks(
              folds.get(f).heldOut().stream().map(models::input).toList(),
              128,
              block -> judge.scoreAll(block, Collections.nCopies(block.size(), all))));
      trees.addAll(own);
    }
    return new Fit<>(
        TreeEnsemble.of(models, 1.0 / folds.size(), trees),
        Lists.joined(folds.stream().map(Folds.Fold::heldOut).toList()),
        heldOut);
  }

  private static List<Folds.Fold> folds(TrainingSet<?> models, Job job) {
    List<Folds.Fold> folds = Folds.usual(models, job.seed());
    return folds.isEmpty()
        ? List.of(new Folds.Fold(IntStream.range(0, models.size()).boxed().toList(), List.of()))
        : folds;
  }

  /** Returns the number of rounds after which the held-out loss was least. */
  private static int grow(List<Booster> boosters, int examples, Job job) {
    // Many examples can show an interaction that no single split does, but it takes time to find.
    int patience = 2 + Math.min(8, examples / 2000);
    Job.Step step = job.begin("growing trees", MOST_ROUNDS);
    double least = Double.POSITIVE_INFINITY;
    int best = 0;
    int round = 0;
    for (int gained = 0; round < MOST_ROUNDS && round < gained + patience; step.advance(1)) {
      round++;
      double loss = 0;
      for (double part : job.map(boosters.size(), f -> boosters.get(f).addTrees(TREES_A_ROUND))) {
        loss += part;
      }
      boolean unjudged = loss == 0 && round <= ROUNDS_UNJUDGED;
      gained = unjudged || loss < (1 - LEAST_GAIN) * least - 0.5 ? round : gained;
      best = unjudged || loss < least ? round : best;
      least = Math.min(least, loss);
    }
    step.advance(MOST_ROUNDS - round);
    return best;
  }

  /** Reads the discriminant of a fit. */
  public static Discriminant<float[]> read(PartReader in) {
    return TreeEnsemble.read(in);
  }
}
