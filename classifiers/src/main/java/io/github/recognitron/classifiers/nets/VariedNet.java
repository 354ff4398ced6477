package io.github.recognitron.classifiers.nets;

import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.TwoLayerNet;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Trains a two-layer net on many examples, each varied at random. That helps with new inputs,
 * unless what is varied tells the labels apart. So nets that learn one half of the examples try
 * each variation on the other half first.
 *
 * @param variations the most wanted first
 */
public record VariedNet(List<Variation> variations) {
  private static final NetTrainer NET =
      NetTrainer.defaults().withUnits(32).withPasses(1).withNoise(0).withDropout(0);

  /** The last net sees so many varied examples, and each trial net a third as many. */
  private static final int EFFORT = 600_000;

  /** A few examples are learned after so many variations of each. */
  private static final int MOST_REPEATS = 300;

  /** A variation is kept unless it raises the held-out error by this factor, and then this much. */
  private static final double WORSE_FACTOR = 1.25;

  private static final double WORSE_MARGIN = 0.005;

  /** About so many examples judge the variations. */
  private static final int JUDGES = 10_000;

  /** A change that should leave a pattern's label as it is. */
  @FunctionalInterface
  public interface Variation {
    /** Returns a changed copy. */
    float[] vary(float[] pattern, SplittableRandom random);
  }

  public VariedNet {
    variations = List.copyOf(variations);
  }

  /**
   * Returns the net, with held-out scores for some examples of every category.
   *
   * @param half gives 0 or 1 for each example's position
   */
  public Fit<float[]> fit(TrainingSet<float[]> examples, IntUnaryOperator half, Job job) {
    List<Integer> judges = judges(examples);
    Job.Step step = job.begin("learning varied examples", 100L * (2 * variations.size() + 3));
    List<TwoLayerNet> trials =
        job.map(
            2 * variations.size(),
            t ->
                net(
                    examples,
                    i -> half.applyAsInt(i) != t % 2,
                    variations.get(t / 2),
                    EFFORT / 3,
                    step.share(100)));
    CategorySet all = CategorySet.all(examples.labels().size());
    List<List<Scores>> heldOut =
        job.map(
            variations.size(),
            v ->
                judges.stream()
                    .map(i -> trials.get(2 * v + half.applyAsInt(i)).score(examples.input(i), all))
                    .toList());
    int[] truth = judges.stream().mapToInt(examples::category).toArray();
    int chosen =
        firstGood(heldOut.stream().mapToDouble(scores -> balancedError(scores, truth)).toArray());
    return new Fit<>(
        net(examples, i -> true, variations.get(chosen), EFFORT, step.share(300)),
        judges,
        heldOut.get(chosen));
  }

  /** Returns every so manyth example of each category, from its first on. */
  private static List<Integer> judges(TrainingSet<?> examples) {
    int spacing = examples.size() / JUDGES + 1;
    int[] seen = new int[examples.labels().size()];
    return IntStream.range(0, examples.size())
        .filter(i -> seen[examples.category(i)]++ % spacing == 0)
        .boxed()
        .toList();
  }

  private static int firstGood(double[] errors) {
    double bound = WORSE_FACTOR * Arrays.stream(errors).min().orElseThrow() + WORSE_MARGIN;
    return IntStream.range(0, errors.length)
        .filter(v -> errors[v] <= bound)
        .findFirst()
        .orElseThrow();
  }

  /** Every label counts alike, so that losing a rare one does not pass for harmless. */
  private static double balancedError(List<Scores> scores, int[] truth) {
    return IntStream.range(0, truth.length)
        .boxed()
        .collect(
            Collectors.groupingBy(
                k -> truth[k],
                Collectors.averagingInt(k -> scores.get(k).leader() == truth[k] ? 0 : 1)))
        .values()
        .stream()
        .collect(Collectors.averagingDouble(error -> error));
  }

  private static TwoLayerNet net(
      TrainingSet<float[]> examples, IntPredicate sees, Variation variation, int effort, Job job) {
    int[] allowed = IntStream.range(0, examples.size()).filter(sees).toArray();
    int[] seen = allowed.length > 0 ? allowed : IntStream.range(0, examples.size()).toArray();
    int count = seen.length * Math.min(MOST_REPEATS, effort / seen.length + 1);
    long base = new SplittableRandom(job.seed()).nextLong();
    return NET.train(
        Lists.computed(
            count,
            n ->
                variation.vary(
                    examples.input(seen[n % seen.length]), new SplittableRandom(base + n))),
        IntStream.range(0, count).map(n -> examples.category(seen[n % seen.length])).toArray(),
        examples.labels().size(),
        job);
  }
}
