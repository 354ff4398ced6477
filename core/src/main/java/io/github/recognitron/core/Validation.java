package io.github.recognitron.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * Chooses among a scorer's settings by their held-out scores. They are compared by Brier's score,
 * each at its best sharpness, which tells close settings apart with fewer examples than a count of
 * errors does. A tie goes to the earlier one.
 */
public final class Validation {
  private static final int FOLDS = 5;

  /** So many held-out examples are enough to choose by. */
  private static final int ENOUGH = 500;

  /** The sharpness is sought within this factor of one over the leaders' mean margin. */
  private static final double RANGE = 50;

  private Validation() {}

  /** Returns the best of several fits to the same examples. */
  public static <P> Fit<P> best(List<Fit<P>> fits, TrainingSet<?> examples) {
    return fits.get(
        Vectors.argMax(
            fits.stream()
                .mapToDouble(fit -> -loss(fit.judged(), fit.heldOut(), examples))
                .toArray()));
  }

  /** Tries each learner on a few hundred held-out examples, and cross-validates the best. */
  public static <P> Fit<P> best(
      TrainingSet<P> models,
      List<BiFunction<TrainingSet<P>, Job, Discriminant<P>>> learners,
      Job job) {
    List<Folds.Fold> trials = new ArrayList<>();
    List<Integer> judged = new ArrayList<>();
    for (Folds.Fold fold : Folds.of(models, FOLDS, job.seed())) {
      if (judged.size() < ENOUGH) {
        trials.add(fold);
        judged.addAll(fold.heldOut());
      }
    }
    List<Double> losses =
        job.map(
            learners.size(),
            k -> {
              List<Scores> scores = new ArrayList<>();
              trials.forEach(fold -> scores.addAll(fold.score(models, learners.get(k), job)));
              return loss(judged, scores, models);
            });
    return Folds.crossValidate(
        models, FOLDS, learners.get(losses.indexOf(Collections.min(losses))), job);
  }

  private static double loss(List<Integer> judged, List<Scores> scores, TrainingSet<?> examples) {
    double margin =
        scores.stream()
            .mapToDouble(s -> s.margin(s.leader()))
            .filter(m -> m > 0 && m < Float.MAX_VALUE)
            .average()
            .orElse(1);
    var brier =
        new UnivariateObjectiveFunction(
            log ->
                IntStream.range(0, judged.size())
                    .mapToDouble(
                        i ->
                            squaredError(
                                scores.get(i),
                                Math.exp(log) / margin,
                                examples.category(judged.get(i))))
                    .sum());
    return new BrentOptimizer(1e-2, 5e-2)
        .optimize(
            brier,
            GoalType.MINIMIZE,
            new SearchInterval(-Math.log(RANGE), Math.log(RANGE), 1),
            MaxEval.unlimited())
        .getValue();
  }

  private static double squaredError(Scores scores, double sharpness, int truth) {
    double[] probabilities = scores.softmax(sharpness);
    probabilities[truth] -= 1;
    return Arrays.stream(probabilities).map(error -> error * error).sum();
  }
}
