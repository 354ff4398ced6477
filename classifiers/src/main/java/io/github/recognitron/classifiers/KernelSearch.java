package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Chooses a kernel's metric, width and penalty by left-out error on samples of the training set.
 */
final class KernelSearch {
  private static final int SAMPLE = 864;

  /** Fewer examples than this cannot both teach a metric and judge it. */
  private static final int FEWEST_FOR_METRIC = 200;

  /** A metric has many parameters, so it is learned from a larger sample. */
  private static final int METRIC_SAMPLE = 2304;

  private static final int METRIC_ROUNDS = 5;

  /** Beside fitting so many examples, refining the metric is cheap, and any gain is worth it. */
  private static final int MANY = 20_000;

  /** A metric is refined again only while that lowers the error by this share. */
  private static final double METRIC_GAIN = 0.15;

  private static final double FIRST_SHARPNESS = 2;
  private static final double FIRST_PENALTY = 0.04;

  /**
   * The settings that won.
   *
   * @param teachers the groups that the metric was learned from, if one was and other groups were
   *     spared to judge it
   */
  record Settings(MaternResemblance resemblance, double penalty, Set<Integer> teachers) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Trial(Metric metric, float[][] gram, Solution solution) {
    double loss() {
      return solution.loss();
    }
  }

  private final List<float[]> vectors;
  private final Targets targets;
  private final Job job;

  KernelSearch(List<float[]> vectors, Targets targets, Job job) {
    this.vectors = vectors;
    this.targets = targets;
    this.job = job;
  }

  Settings run() {
    int[] order = targets.shuffled(job.seed());
    boolean learnsMetric = order.length >= FEWEST_FOR_METRIC;
    int size = Math.min(SAMPLE, learnsMetric ? order.length / 2 : order.length);
    Targets.Split split = learnsMetric ? apart(order, size) : new Targets.Split(new int[0], order);
    int[] judges = Arrays.copyOf(split.heldBack(), Math.min(SAMPLE, split.heldBack().length));
    int[] teachers =
        Arrays.copyOf(
            split.kept(),
            Math.min((order.length > MANY ? 2 : 1) * METRIC_SAMPLE, split.kept().length));
    Trial plain = attempt(Metric.euclidean(pick(judges)).times(FIRST_SHARPNESS), judges);
    Trial best = plain;
    for (int round = 0; learnsMetric && round < METRIC_ROUNDS; round++) {
      float[][] weights = factor(best.metric(), teachers).solve(targets.rows(teachers));
      Metric refined = best.metric().refined(pick(teachers), weights, job.seed());
      Trial next = attempt(refined.times(FIRST_SHARPNESS), judges);
      boolean leapt = next.loss() < (order.length > MANY ? 1 : 1 - METRIC_GAIN) * best.loss();
      best = next.loss() < best.loss() ? next : best;
      if (!leapt) {
        break;
      }
    }
    Trial shaped = best;
    Trial scaled =
        Downhill.from(
            1,
            1.5,
            factor -> factor == 1 ? shaped : attempt(shaped.metric().times(factor), judges),
            Trial::loss);
    double penalty =
        Downhill.from(
                FIRST_PENALTY,
                Solution.PENALTY_STEP,
                other ->
                    other == FIRST_PENALTY
                        ? scaled.solution()
                        : solve(scaled.gram(), other, judges),
                Solution::loss)
            .penalty();
    boolean apart = Collections.disjoint(groups(teachers), groups(judges));
    return new Settings(
        new MaternResemblance(scaled.metric()),
        penalty,
        apart && shaped.loss() < plain.loss() ? groups(teachers) : Set.of());
  }

  private Set<Integer> groups(int[] examples) {
    return Arrays.stream(examples).mapToObj(targets::group).collect(Collectors.toSet());
  }

  /** A metric is judged on other groups than it was learned from, if there are enough of them. */
  private Targets.Split apart(int[] order, int judges) {
    Targets.Split split = targets.split(judges, job.seed());
    return Arrays.stream(split.heldBack()).map(targets::group).distinct().count() > 1
        ? split
        : new Targets.Split(
            Arrays.copyOf(order, order.length - judges),
            Arrays.copyOfRange(order, order.length - judges, order.length));
  }

  private Trial attempt(Metric metric, int[] examples) {
    float[][] gram = gram(metric, examples);
    return new Trial(metric, gram, solve(gram, FIRST_PENALTY, examples));
  }

  private Solution solve(float[][] gram, double penalty, int[] examples) {
    return Solution.exact(Cholesky.atLeast(gram, penalty, job), examples, targets);
  }

  private Cholesky factor(Metric metric, int[] examples) {
    return Cholesky.atLeast(gram(metric, examples), FIRST_PENALTY, job);
  }

  private float[][] gram(Metric metric, int[] examples) {
    return Grams.of(pick(examples), new MaternResemblance(metric), job);
  }

  private List<float[]> pick(int[] examples) {
    return Arrays.stream(examples).mapToObj(vectors::get).toList();
  }
}
