package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Folds;
import io.github.recognitron.core.Folds.Fold;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scores patterns by the sum of a linear support vector machine and naive Bayes, over TF-IDF of
 * their counted features. Time and memory grow in proportion to the examples.
 *
 * <p>The misfit is the odds that a feature of the pattern is new to the leading category, over the
 * usual odds for that category, which differ widely between, say, alphabets and ideograms.
 *
 * @param counter counts a pattern's features; to be saved, it must be a part
 * @param <P> the type of pattern
 */
public record SparseScorer<P>(Encoder<P, SparseVector> counter) implements Scorer<P> {

  /** No further fold is held out once so many examples have been. */
  private static final int ENOUGH_JUDGED = 2000;

  /** Features are dropped, the rarest first, to keep to so many weights, but not below a floor. */
  private static final int MOST_WEIGHTS = 1 << 21;

  private static final int FEWEST_FEATURES = 1 << 15;

  /** A category's usual odds start from so many examples' worth of everybody's. */
  private static final double BORROWED = 2;

  /** Where the usual odds are not known, and so are 1, this is four new features in five. */
  private static final double FOREIGN = 4;

  @Override
  public Fit<P> fit(TrainingSet<P> models, Job job) {
    TrainingSet<SparseVector> counts = models.map(counter::encode, job);
    TfIdf vocabulary =
        TfIdf.fit(
            counts.inputs(), Math.max(FEWEST_FEATURES, MOST_WEIGHTS / models.labels().size()));
    TrainingSet<Row> rows = counts.map(vocabulary::row, job);
    List<Fold> folds = new ArrayList<>();
    List<Integer> judged = new ArrayList<>();
    for (Fold fold : Folds.usual(models, job.seed())) {
      if (judged.size() < ENOUGH_JUDGED) {
        folds.add(fold);
        judged.addAll(fold.heldOut());
      }
    }
    Job.Step step = job.begin("weighing features", folds.size() + 1);
    List<Scores> heldOut =
        Lists.joined(
            job.map(
                folds.size(),
                f -> {
                  List<Scores> scores = heldOut(folds.get(f), counts, rows, vocabulary.size(), job);
                  step.advance(1);
                  return scores;
                }));
    List<Integer> all = IntStream.range(0, models.size()).boxed().toList();
    float[][] weights = weights(rows, all, vocabulary.size(), job);
    step.advance(1);
    double[] usual = usualOdds(heldOut, models.labels().size());
    return new Fit<>(
        new SparseDiscriminant<>(counter, vocabulary, weights, Novelty.of(counts, all), usual),
        judged,
        heldOut.stream().map(s -> s.withMisfit(s.misfit() / usual[s.leader()])).toList(),
        FOREIGN);
  }

  private static float[][] weights(
      TrainingSet<Row> rows, List<Integer> taught, int features, Job job) {
    float[][] weights = new MarginFit(rows, features).learn(taught, job).weights;
    NaiveBayes.addTo(weights, rows, taught);
    return weights;
  }

  private static List<Scores> heldOut(
      Fold fold, TrainingSet<SparseVector> counts, TrainingSet<Row> rows, int features, Job job) {
    float[][] weights = weights(rows, fold.taught(), features, job);
    Novelty novelty = Novelty.of(counts, fold.taught());
    List<Scores> all = new ArrayList<>();
    for (int example : fold.heldOut()) {
      Scores scores = Scores.of(Vectors.widen(MarginFit.scores(weights, rows.input(example))));
      all.add(scores.withMisfit(novelty.odds(counts.input(example), scores.leader())));
    }
    return all;
  }

  /** Returns the geometric mean of the odds among the examples that each category led. */
  private static double[] usualOdds(List<Scores> heldOut, int categories) {
    double mean = heldOut.stream().mapToDouble(s -> StrictMath.log(s.misfit())).average().orElse(0);
    double[] logs = new double[categories];
    int[] counts = new int[categories];
    for (Scores scores : heldOut) {
      logs[scores.leader()] += StrictMath.log(scores.misfit());
      counts[scores.leader()]++;
    }
    Arrays.setAll(logs, j -> StrictMath.exp((logs[j] + BORROWED * mean) / (counts[j] + BORROWED)));
    return logs;
  }
}
