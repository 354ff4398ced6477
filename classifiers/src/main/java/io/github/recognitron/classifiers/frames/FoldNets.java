package io.github.recognitron.classifiers.frames;

import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.TwoLayerNet;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Nets that each learned all the frames but those of one fold. Their mean is a better scorer than
 * any one, and each gives held-out scores for the fold that it never saw.
 */
public record FoldNets(FeatureMap<float[]> features, List<TwoLayerNet> nets, int categories) {
  /** A few frames cannot use, and need not pay for, a full-sized net. */
  private static final int FRAMES_A_UNIT = 100;

  private static final int FEWEST_UNITS = 32;
  private static final int BLOCK = 300;

  /**
   * Frames to learn from.
   *
   * @param patterns fetched one at a time, so the list may compute them on demand
   * @param truth the category of each frame, or a negative number if it has none
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Frames(
      FeatureMap<float[]> features, List<float[]> patterns, int[] truth, int categories) {
    /**
     * Trains so many nets at once.
     *
     * @param folds the number of the net that may not see each frame; negative if all may
     */
    public FoldNets learn(
        NetTrainer trainer, int count, IntUnaryOperator folds, String name, Job job) {
      int[] labelled = IntStream.range(0, truth.length).filter(i -> truth[i] >= 0).toArray();
      Require.that(labelled.length > 0, "no labelled segment lies within its recording");
      long[] seeds = new SplittableRandom(job.seed()).longs(count).toArray();
      Job.Step step = job.begin(name, 100L * count);
      IntFunction<TwoLayerNet> training =
          net -> {
            int[] allowed =
                Arrays.stream(labelled).filter(i -> folds.applyAsInt(i) != net).toArray();
            int[] seen = allowed.length > 0 ? allowed : labelled;
            return trainer
                .withUnits(
                    Math.min(trainer.units(), Math.max(FEWEST_UNITS, seen.length / FRAMES_A_UNIT)))
                .train(
                    Lists.computed(seen.length, i -> features.features(patterns.get(seen[i]))),
                    Arrays.stream(seen).map(i -> truth[i]).toArray(),
                    categories,
                    step.share(100).withSeed(seeds[net]));
          };
      return new FoldNets(features, job.map(count, training), categories);
    }
  }

  /** Returns the discriminant of all the nets together. */
  public Discriminant<float[]> mean() {
    return new FeatureDiscriminant<>(features, TwoLayerNet.mean(nets));
  }

  /** Returns each frame's probabilities from the net of its fold, which never saw it. */
  public List<float[]> heldOut(List<float[]> patterns, IntUnaryOperator folds) {
    List<float[]> probabilities = new ArrayList<>();
    CategorySet all = CategorySet.all(categories);
    for (int from = 0, to = 0; from < patterns.size(); from = to) {
      int fold = folds.applyAsInt(from);
      while (to < Math.min(patterns.size(), from + BLOCK) && folds.applyAsInt(to) == fold) {
        to++;
      }
      List<float[]> inputs = features.featuresOfAll(patterns.subList(from, to));
      nets.get(fold)
          .scoreAll(inputs, Collections.nCopies(to - from, all))
          .forEach(scores -> probabilities.add(Vectors.narrow(scores.softmax(1))));
    }
    return probabilities;
  }
}
