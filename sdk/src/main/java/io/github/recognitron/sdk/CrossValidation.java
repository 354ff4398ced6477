package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Folds;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a trainer does on examples that it was not taught, where there is no test set. Each group of
 * examples, named or found as copies, is held out whole.
 *
 * @param evaluation has a trial for each example that could be held out with its label still taught
 * @param folds how many models were trained for that
 * @param groups how many groups the examples fell into
 * @param untaught what became of each label when it was left out altogether
 */
public record CrossValidation(
    Evaluation evaluation, int folds, int groups, List<Untaught> untaught) {
  private static final int FOLDS = 5;

  public CrossValidation {
    untaught = List.copyOf(untaught);
  }

  /**
   * The examples of a label, shown to a model that was not taught it.
   *
   * @param unknown the share of them that was called unknown, as all should be
   * @param takenFor the commonest label of the rest, or an empty string if there are none
   */
  public record Untaught(String label, int examples, double unknown, String takenFor) {}

  /**
   * Trains up to eleven models: one to find copies by, one without each of five folds, and one
   * without each fifth of the labels.
   *
   * @throws IllegalArgumentException if no label has two examples that are not copies
   */
  public static <I> CrossValidation of(
      Trainer<Example<I>, ? extends Classifier<I, ?>> trainer, List<Example<I>> examples, Job job) {
    TrainingSet<I> all = grouped(trainer.train(examples, job), TrainingSet.of(examples), job);
    List<Folds.Fold> folds = Folds.of(all, FOLDS, job.seed());
    Require.that(
        !folds.isEmpty(), "nothing can be held out: some label needs two different examples");
    Map<Integer, Evaluation.Trial> trials = new TreeMap<>();
    for (Folds.Fold fold : folds) {
      List<Evaluation.Trial> judged = judge(trainer, all, fold, job);
      IntStream.range(0, judged.size())
          .forEach(k -> trials.put(fold.heldOut().get(k), judged.get(k)));
    }
    return new CrossValidation(
        new Evaluation(all.labels(), List.copyOf(trials.values())),
        folds.size(),
        all.byGroup().size(),
        untaught(trainer, all, job));
  }

  /** Returns the mean over the labels of the share that was unknown while untaught, or NaN. */
  public double strangersRefused() {
    return untaught.stream().mapToDouble(Untaught::unknown).average().orElse(Double.NaN);
  }

  private static <I, P> TrainingSet<I> grouped(
      Classifier<I, P> whole, TrainingSet<I> examples, Job job) {
    TrainingSet<P> models =
        examples.map(input -> whole.engine().operator().apply(whole.encode(input)), job);
    return Repeats.find(models, job).grouped().withInputs(examples.inputs());
  }

  private static <I> List<Evaluation.Trial> judge(
      Trainer<Example<I>, ? extends Classifier<I, ?>> trainer,
      TrainingSet<I> all,
      Folds.Fold fold,
      Job job) {
    return trainer
        .train(fold.taught().stream().map(all::example).toList(), job)
        .evaluate(fold.heldOut().stream().map(all::example).toList(), job)
        .trials();
  }

  private static <I> List<Untaught> untaught(
      Trainer<Example<I>, ? extends Classifier<I, ?>> trainer, TrainingSet<I> all, Job job) {
    int rounds = all.labels().size() < 2 ? 0 : Math.min(FOLDS, all.labels().size());
    List<Untaught> untaught = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      int left = round;
      Map<Boolean, List<Integer>> out =
          IntStream.range(0, all.size())
              .boxed()
              .collect(Collectors.partitioningBy(i -> all.category(i) % rounds == left));
      var fold =
          new Folds.Fold(out.getOrDefault(false, List.of()), out.getOrDefault(true, List.of()));
      judge(trainer, all, fold, job).stream()
          .collect(Collectors.groupingBy(Evaluation.Trial::truth))
          .forEach((label, trials) -> untaught.add(untaught(label, trials)));
    }
    untaught.sort(Comparator.comparing(Untaught::label));
    return untaught;
  }

  private static Untaught untaught(String label, List<Evaluation.Trial> trials) {
    Map<String, Integer> guesses = new TreeMap<>();
    trials.stream()
        .filter(trial -> trial.outcome() != Outcome.UNKNOWN)
        .forEach(trial -> guesses.merge(trial.guess(), 1, Integer::sum));
    int passed = guesses.values().stream().mapToInt(count -> count).sum();
    return new Untaught(
        label,
        trials.size(),
        1 - (double) passed / trials.size(),
        passed == 0
            ? ""
            : Collections.max(guesses.entrySet(), Map.Entry.comparingByValue()).getKey());
  }
}
