package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Cross-validation that keeps each {@linkplain TrainingSet#group group} whole and spreads each
 * category evenly. Every fold leaves every category taught: a group without which that cannot be is
 * never held out.
 */
public final class Folds {
  /** From so many examples on, a third can be spared as well as a fifth. */
  private static final int MANY = 1000;

  private Folds() {}

  /** Returns five folds, or three if the examples are many, which take half the time to learn. */
  public static List<Fold> usual(TrainingSet<?> examples, long seed) {
    return of(examples, examples.size() < MANY ? 5 : 3, seed);
  }

  /** The positions of the examples that teach, and of those that are then judged. */
  public record Fold(List<Integer> taught, List<Integer> heldOut) {
    /** Learns from those that teach, and returns the scores of the others. */
    <P> List<Scores> score(
        TrainingSet<P> models, BiFunction<TrainingSet<P>, Job, Discriminant<P>> learner, Job job) {
      List<P> held = heldOut.stream().map(models::input).toList();
      CategorySet all = CategorySet.all(models.labels().size());
      return learner
          .apply(models.subset(taught), job)
          .scoreAll(held, Collections.nCopies(held.size(), all));
    }
  }

  /** Returns at most so many folds; none if no group can be spared. */
  public static List<Fold> of(TrainingSet<?> examples, int count, long seed) {
    Require.that(count >= 2, "cross-validation needs 2 folds or more, not %d", count);
    List<List<Integer>> groups = new ArrayList<>(examples.byGroup());
    Collections.shuffle(groups, new Random(seed));
    groups.sort(
        Comparator.<List<Integer>>comparingInt(group -> -group.size())
            .thenComparingInt(group -> examples.category(group.get(0))));
    int folds = Math.min(count, groups.size());
    double[] totals = examples.counts();
    int[][] held = new int[folds][totals.length];
    int[] sizes = new int[folds];
    int[] foldOf = new int[examples.size()];
    for (List<Integer> group : groups) {
      int first = examples.category(group.get(0));
      int fold = 0;
      for (int f = 1; f < folds; f++) {
        int fuller = held[f][first] - held[fold][first];
        fold = fuller < 0 || (fuller == 0 && sizes[f] < sizes[fold]) ? f : fold;
      }
      boolean spared = true;
      for (int example : group) {
        int category = examples.category(example);
        spared &= ++held[fold][category] < totals[category];
      }
      for (int example : group) {
        foldOf[example] = spared ? fold : -1;
        held[fold][examples.category(example)] -= spared ? 0 : 1;
      }
      sizes[fold] += spared ? group.size() : 0;
    }
    return IntStream.range(0, folds)
        .filter(fold -> sizes[fold] > 0)
        .mapToObj(fold -> new Fold(where(foldOf, fold, false), where(foldOf, fold, true)))
        .toList();
  }

  private static List<Integer> where(int[] foldOf, int fold, boolean within) {
    return IntStream.range(0, foldOf.length)
        .filter(example -> (foldOf[example] == fold) == within)
        .boxed()
        .toList();
  }

  /** Learns from all the examples, and once more without each fold to get its held-out scores. */
  public static <P> Fit<P> crossValidate(
      TrainingSet<P> models,
      int count,
      BiFunction<TrainingSet<P>, Job, Discriminant<P>> learner,
      Job job) {
    List<Integer> judged = new ArrayList<>();
    List<Scores> scores = new ArrayList<>();
    for (Fold fold : of(models, count, job.seed())) {
      judged.addAll(fold.heldOut());
      scores.addAll(fold.score(models, learner, job));
    }
    return new Fit<>(learner.apply(models, job), judged, scores);
  }
}
