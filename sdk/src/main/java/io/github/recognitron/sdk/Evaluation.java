package io.github.recognitron.sdk;

import io.github.recognitron.recall.Outcome;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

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

  /**
   * One example's true label beside what was made of it.
   *
   * @param probability that of the guess
   * @param truthProbability that of the truth; 0 if it was not taught
   */
  public record Trial(
      String name,
      String truth,
      String guess,
      Outcome outcome,
      double probability,
      List<String> candidates,
      double truthProbability) {

    static Trial of(String name, String truth, Recognition<?> result) {
      return new Trial(
          name,
          truth,
          result.bestGuess(),
          result.outcome(),
          result.probability(),
          result.candidates(),
          result.probabilities().getOrDefault(truth, 0.0));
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

  /** Returns the mean recall of the labels that have examples, so that a rare one counts fully. */
  public double balancedAccuracy() {
    return tallies().stream()
        .filter(t -> t.examples() > 0)
        .mapToDouble(Tally::recall)
        .average()
        .orElse(0);
  }

  /**
   * Returns the area under the ROC curve, if two labels were taught and both have examples: the
   * chance that an example of one gets a higher probability of it than an example of the other.
   */
  public OptionalDouble areaUnderRoc() {
    if (taught.size() != 2) {
      return OptionalDouble.empty();
    }
    double[] own = trialsOf(taught.get(0)).mapToDouble(Trial::truthProbability).toArray();
    double[] other = trialsOf(taught.get(1)).mapToDouble(t -> 1 - t.truthProbability()).toArray();
    if (own.length == 0 || other.length == 0) {
      return OptionalDouble.empty();
    }
    // In single precision, p and 1 − (1 − p) tie as they should.
    double[] ranks =
        new NaturalRanking()
            .rank(
                DoubleStream.concat(Arrays.stream(own), Arrays.stream(other))
                    .map(p -> (float) (1 + p))
                    .toArray());
    double wins = Arrays.stream(ranks, 0, own.length).sum() - own.length * (own.length + 1.0) / 2;
    return OptionalDouble.of(wins / own.length / other.length);
  }

  private Stream<Trial> trialsOf(String label) {
    return trials.stream().filter(trial -> trial.truth().equals(label));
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
