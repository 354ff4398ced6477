package io.github.recognitron.sdk;

import io.github.recognitron.recall.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * How a classifier did on labelled examples.
 *
 * @param taught the labels that the classifier knows
 * @param trials one for each example, in order
 */
public record Evaluation(List<String> taught, List<Trial> trials) {
  public Evaluation {
    taught = List.copyOf(taught);
    trials = List.copyOf(trials);
  }

  /** One example's true label beside what was made of it. */
  public record Trial(
      String name,
      String truth,
      String guess,
      Outcome outcome,
      double probability,
      List<String> candidates) {

    static Trial of(String name, String truth, Recognition<?> result) {
      return new Trial(
          name,
          truth,
          result.bestGuess(),
          result.outcome(),
          result.probability(),
          result.candidates());
    }

    /** Returns whether the best guess is the truth. */
    public boolean isRight() {
      return guess.equals(truth);
    }
  }

  /**
   * The figures of one label.
   *
   * @param examples how many examples have it
   * @param guesses how often it was the best guess
   * @param right how often rightly
   */
  public record Tally(String label, int examples, int guesses, int right) {
    /** Returns the share of its examples that were found, or 0 if there are none. */
    public double recall() {
      return (double) right / Math.max(1, examples);
    }

    /** Returns the share of its guesses that were right, or 0 if there are none. */
    public double precision() {
      return (double) right / Math.max(1, guesses);
    }
  }

  /** Returns the share of best guesses that are right. */
  public double accuracy() {
    return share(Trial::isRight);
  }

  /** Returns the share of examples that were called unknown. */
  public double unknown() {
    return share(trial -> trial.outcome() == Outcome.UNKNOWN);
  }

  /** Returns the share of candidate sets that hold the truth. */
  public double coverage() {
    return share(trial -> trial.candidates().contains(trial.truth()));
  }

  /** Returns the mean size of the candidate sets. */
  public double meanCandidates() {
    return mean(trial -> trial.candidates().size());
  }

  /** Returns the mean probability of the best guess, which should be near the accuracy. */
  public double meanProbability() {
    return mean(Trial::probability);
  }

  /** Returns, for each true label, how often each label was the best guess. Zeros are left out. */
  public Map<String, Map<String, Integer>> confusion() {
    Map<String, Map<String, Integer>> confusion = new TreeMap<>();
    for (Trial trial : trials) {
      confusion
          .computeIfAbsent(trial.truth(), t -> new TreeMap<>())
          .merge(trial.guess(), 1, Integer::sum);
    }
    return confusion;
  }

  /** Returns the figures of each label that was taught or is true of some example. */
  public List<Tally> tallies() {
    Map<String, Tally> tallies = new TreeMap<>();
    taught.forEach(label -> tallies.put(label, new Tally(label, 0, 0, 0)));
    for (Trial trial : trials) {
      tallies.merge(
          trial.truth(), new Tally(trial.truth(), 1, 0, trial.isRight() ? 1 : 0), Evaluation::sum);
      tallies.merge(trial.guess(), new Tally(trial.guess(), 0, 1, 0), Evaluation::sum);
    }
    return List.copyOf(tallies.values());
  }

  /** Returns the wrong guesses, the most confident first. */
  public List<Trial> mistakes() {
    return trials.stream()
        .filter(trial -> !trial.isRight())
        .sorted(Comparator.comparingDouble(Trial::probability).reversed())
        .toList();
  }

  private static Tally sum(Tally a, Tally b) {
    return new Tally(
        a.label(), a.examples() + b.examples(), a.guesses() + b.guesses(), a.right() + b.right());
  }

  private double share(Predicate<Trial> test) {
    return mean(trial -> test.test(trial) ? 1 : 0);
  }

  private double mean(ToDoubleFunction<Trial> value) {
    return trials.stream().mapToDouble(value).average().orElse(0);
  }
}
