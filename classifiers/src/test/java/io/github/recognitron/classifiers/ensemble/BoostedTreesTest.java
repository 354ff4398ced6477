package io.github.recognitron.classifiers.ensemble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoostedTreesTest {
  private static final Job JOB = Job.defaults();

  private static List<Example<float[]>> rows(
      int count, int width, long seed, Function<float[], Object> rule) {
    Random random = new Random(seed);
    List<Example<float[]>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      float[] row = new float[width];
      for (int k = 0; k < width; k++) {
        row[k] = (float) random.nextGaussian();
      }
      rows.add(Example.of(row, rule.apply(row).toString()));
    }
    return rows;
  }

  private static Scores score(Fit<float[]> fit, float... row) {
    return fit.discriminant().score(row, CategorySet.where(3, category -> true));
  }

  private static double heldOutAccuracy(Fit<float[]> fit, TrainingSet<float[]> rows) {
    return IntStream.range(0, fit.judged().size())
        .map(k -> fit.heldOut().get(k).leader() == rows.category(fit.judged().get(k)) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void aRootSplitIsTheBestByBruteForce(int categories) {
    Random random = new Random(2);
    TrainingSet<float[]> rows = TrainingSet.of(rows(80, 1, 1, row -> random.nextInt(categories)));
    Guesses guesses = new Guesses(rows);
    IntStream.range(0, 80).forEach(guesses::update);
    DecisionTree tree =
        new TreeGrower(new Bins(rows.inputs(), JOB), guesses, 0.05f, 1, new SplittableRandom(0))
            .grow(IntStream.range(0, 80).toArray());
    Function<Float, Double> gain =
        threshold -> worth(rows, x -> x > threshold) + worth(rows, x -> x <= threshold);
    assertThat(gain.apply(tree.thresholds()[0]))
        .isCloseTo(
            rows.inputs().stream().mapToDouble(v -> gain.apply(v[0])).max().orElseThrow(),
            within(1e-9));
  }

  /** Returns Σ G² / (H + 1) over some rows, when every guess is the prior. */
  private static double worth(TrainingSet<float[]> rows, Predicate<Float> side) {
    int[] own =
        IntStream.range(0, rows.size())
            .filter(i -> side.test(rows.input(i)[0]))
            .map(rows::category)
            .toArray();
    double squares = 0;
    double curvature = 1;
    for (int j = rows.labels().size() == 2 ? 1 : 0; j < rows.labels().size(); j++) {
      int category = j;
      double prior = rows.counts()[j] / rows.size();
      squares +=
          Math.pow(
              (double) IntStream.of(own).filter(c -> c == category).count() - prior * own.length,
              2);
      curvature += own.length * prior * (1 - prior);
    }
    return squares / curvature;
  }

  @Test
  void tellsManyCategoriesApartThoughEachTreeLumpsThem() {
    Function<float[], Object> rule =
        x -> (x[0] > 0) + " " + (x[1] > 0) + " " + (x[2] > 0) + " " + (x[3] > 0);
    TrainingSet<float[]> rows = TrainingSet.of(rows(800, 8, 1, rule));
    assertThat(heldOutAccuracy(new BoostedTrees().fit(rows, JOB), rows)).isGreaterThan(0.93);
  }

  @Test
  void findsAnInteractionAndARareLabelAmongUselessColumns() {
    Function<float[], Object> rule = x -> x[2] > 2 ? "rare" : x[0] * x[1] > 0 ? "like" : "unlike";
    TrainingSet<float[]> rows = TrainingSet.of(rows(2000, 12, 1, rule));
    Fit<float[]> fit = new BoostedTrees().fit(rows, JOB);

    List<Example<float[]>> fresh = rows(2000, 12, 2, rule);
    for (String label : rows.labels()) {
      assertThat(
              fresh.stream()
                  .filter(row -> row.label().equals(label))
                  .mapToInt(
                      row ->
                          rows.labels().get(score(fit, row.input()).leader()).equals(label) ? 1 : 0)
                  .average()
                  .orElseThrow())
          .as(label)
          .isGreaterThan(0.9);
    }
  }

  @Test
  void aGroupCannotVouchForItself() {
    Random coin = new Random(3);
    List<Example<float[]>> copies = new ArrayList<>();
    for (Example<float[]> row : rows(150, 4, 1, x -> coin.nextBoolean())) {
      String group = "source " + copies.size();
      IntStream.range(0, 4).forEach(copy -> copies.add(row.withGroup(group)));
    }
    TrainingSet<float[]> rows = TrainingSet.of(copies);

    assertThat(heldOutAccuracy(new BoostedTrees().fit(rows, JOB), rows)).isLessThan(0.62);
  }

  @Test
  void learnsFromOneExampleACategoryAndFromOneCategory() {
    Example<float[]> low = Example.of(new float[] {0}, "a");
    Example<float[]> high = Example.of(new float[] {10}, "b");
    Fit<float[]> two = new BoostedTrees().fit(TrainingSet.of(List.of(low, high)), JOB);

    assertThat(score(two, 2).leader()).isZero();
    assertThat(score(two, 8).leader()).isOne();
    assertThat(score(new BoostedTrees().fit(TrainingSet.of(List.of(low)), JOB), 3).size()).isOne();
  }

  /** A scorer that learns nothing, and scores by one coordinate. */
  private static Scorer<float[]> looking(int coordinate, double misfit) {
    Function<float[], Scores> scores = x -> Scores.of(0, x[coordinate]).withMisfit(misfit);
    return (rows, job) ->
        Fit.of((x, among) -> scores.apply(x), rows.inputs().stream().map(scores).toList());
  }

  @Test
  void aBlendTakesWhatHelpsAndKeepsTheFirstMisfit() {
    TrainingSet<float[]> rows = TrainingSet.of(rows(600, 3, 1, x -> x[0] + x[1] > 0));
    Fit<float[]> both = new Blending<>(looking(0, 7), looking(1, 9)).fit(rows, JOB);
    Fit<float[]> second = new Blending<>(looking(2, 7), looking(1, 9)).fit(rows, JOB);

    assertThat(heldOutAccuracy(both, rows)).isGreaterThan(0.93);
    assertThat(score(second, 0, 1, -1).leader()).isOne();
    assertThat(score(second, 0, 1, -1).misfit()).isEqualTo(7);
  }
}
