package io.github.recognitron.classifiers.nets;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.TrainingSet;
import java.util.stream.IntStream;

/**
 * Trains a BSC from a scorer of its own. Suzuki cuts each discriminant at 0 (10.8, 11.6), which
 * shuts the truth out whenever the net errs. This admits each category that is within a share of
 * the leader, and sets that share so low that held-out examples all but always passed.
 *
 * @param <P> the type of pattern
 */
public record LenientCut<P>(Scorer<P> scorer) implements RoughClassifier.Trainer<P> {
  /** The share of held-out examples whose truth may be shut out. */
  private static final double VETOES = 0.002;

  /** The cut is never bolder than this, however clear the held-out examples were. */
  private static final double BOLDEST = 1e-3;

  /** Fewer held-out examples than this justify no cut. */
  private static final int FEWEST = 20;

  @Override
  public RoughClassifier<P> fit(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      Categories<P> categories,
      TrainingSet<P> models,
      Job job) {
    Fit<P> fit = scorer.fit(models, job);
    int[] truth = fit.judged().stream().mapToInt(models::category).toArray();
    double sharpness = Calibration.fit(fit.heldOut(), truth, 1).sharpness();
    double[] shares =
        IntStream.range(0, truth.length)
            .mapToDouble(
                i -> Math.exp(sharpness * Math.min(0, fit.heldOut().get(i).margin(truth[i]))))
            .sorted()
            .toArray();
    double cut =
        shares.length < FEWEST
            ? 0
            : Math.min(BOLDEST, shares[Math.max(0, (int) (VETOES * shares.length) - 1)]);
    return new SimilarityCut<>(
        DiscriminantSimilarity.softmax(space, operator, categories, fit.discriminant(), sharpness),
        cut);
  }
}
