package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.TwoLayerNet;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Trains a {@link PixelRecognizer}. Varying the light and the orientation of the examples helps
 * with new pictures, unless brightness or direction is what tells the labels apart. So nets that
 * learn one half of the pixels try each variation on the other half first.
 */
final class PixelTraining {
  private static final NetTrainer NET =
      NetTrainer.defaults().withUnits(32).withPasses(1).withNoise(0).withDropout(0);

  /** The last net sees so many varied examples, and each trial net a third as many. */
  private static final int EFFORT = 600_000;

  /** A few pixels are learned after so many variations of each. */
  private static final int MOST_REPEATS = 300;

  /** A variation is kept unless it raises the held-out error by this factor, and then this much. */
  private static final double WORSE_FACTOR = 1.25;

  private static final double WORSE_MARGIN = 0.005;

  /** About so many pixels judge the variations and calibrate the probabilities. */
  private static final int JUDGES = 10_000;

  /** Where pictures cannot be held out whole, squares of this side are. */
  private static final int SQUARE = 32;

  private final List<PixelSample> samples;
  private final int[] colours;
  private final int[] truth;
  private final int channels;

  private PixelTraining(List<PixelSample> samples, int channels) {
    this.samples = samples;
    this.colours = samples.stream().mapToInt(PixelSample::colour).distinct().sorted().toArray();
    this.truth = samples.stream().mapToInt(s -> Arrays.binarySearch(colours, s.colour())).toArray();
    this.channels = channels;
  }

  static PixelRecognizer train(List<MaskedPicture> pictures, Job job) {
    Require.that(!pictures.isEmpty(), "there are no pictures to learn from");
    int channels = pictures.stream().mapToInt(p -> p.picture().channels()).max().orElseThrow();
    return new PixelTraining(PixelSample.draw(pictures, channels, job), channels)
        .assemble(pictures, job);
  }

  private PixelRecognizer assemble(List<MaskedPicture> pictures, Job job) {
    PixelVariation[] variations = PixelVariation.values();
    IntUnaryOperator half = halves();
    int[] judges = judges();
    Job.Step step = job.begin("learning the pixels", 100L * (2 * variations.length + 3));
    List<TwoLayerNet> trials =
        job.map(
            2 * variations.length,
            t ->
                net(
                    i -> half.applyAsInt(i) != t % 2,
                    variations[t / 2],
                    EFFORT / 3,
                    step.share(100)));
    CategorySet all = CategorySet.all(colours.length);
    List<List<Scores>> heldOut =
        job.map(
            variations.length,
            v ->
                Arrays.stream(judges)
                    .mapToObj(
                        i ->
                            trials
                                .get(2 * v + half.applyAsInt(i))
                                .score(samples.get(i).pattern(), all))
                    .toList());
    int chosen = firstGood(heldOut, judges);
    Assembly<float[]> assembly =
        Assembly.of(
            new VectorSpace(PictureTile.dimension(channels)),
            ConstantCoordinate.OPERATOR,
            TrainingSet.of(
                Arrays.stream(judges).mapToObj(i -> example(samples.get(i), pictures)).toList()),
            net(i -> true, variations[chosen], EFFORT, step.share(300)),
            heldOut.get(chosen),
            Double.POSITIVE_INFINITY);
    return new PixelRecognizer(assembly, channels, colours);
  }

  private static Example<float[]> example(PixelSample sample, List<MaskedPicture> pictures) {
    String name =
        pictures.get(sample.picture()).name() + " at (" + sample.x() + ", " + sample.y() + ")";
    return new Example<>(sample.pattern(), PixelRecognizer.label(sample.colour()), name);
  }

  /** Splits the samples in two as coarsely as leaves every label on both sides. */
  private IntUnaryOperator halves() {
    List<IntUnaryOperator> splits =
        List.of(
            i -> samples.get(i).picture() % 2,
            i -> (samples.get(i).x() / SQUARE + samples.get(i).y() / SQUARE) % 2);
    for (IntUnaryOperator split : splits) {
      if (IntStream.range(0, truth.length)
              .map(i -> 2 * truth[i] + split.applyAsInt(i))
              .distinct()
              .count()
          == 2L * colours.length) {
        return split;
      }
    }
    return i -> i % 2;
  }

  /** Returns every so manyth sample of each label, from its first on. */
  private int[] judges() {
    int spacing = truth.length / JUDGES + 1;
    int[] seen = new int[colours.length];
    return IntStream.range(0, truth.length).filter(i -> seen[truth[i]]++ % spacing == 0).toArray();
  }

  private int firstGood(List<List<Scores>> heldOut, int[] judges) {
    double[] errors =
        heldOut.stream().mapToDouble(scores -> balancedError(scores, judges)).toArray();
    double bound = WORSE_FACTOR * Arrays.stream(errors).min().orElseThrow() + WORSE_MARGIN;
    return IntStream.range(0, errors.length)
        .filter(v -> errors[v] <= bound)
        .findFirst()
        .orElseThrow();
  }

  /** Every label counts alike, so that losing a rare one does not pass for harmless. */
  private double balancedError(List<Scores> scores, int[] judges) {
    return IntStream.range(0, judges.length)
        .boxed()
        .collect(
            Collectors.groupingBy(
                k -> truth[judges[k]],
                Collectors.averagingInt(k -> scores.get(k).leader() == truth[judges[k]] ? 0 : 1)))
        .values()
        .stream()
        .collect(Collectors.averagingDouble(error -> error));
  }

  private TwoLayerNet net(IntPredicate sees, PixelVariation variation, int effort, Job job) {
    int[] allowed = IntStream.range(0, truth.length).filter(sees).toArray();
    int[] seen = allowed.length > 0 ? allowed : IntStream.range(0, truth.length).toArray();
    int count = seen.length * Math.min(MOST_REPEATS, effort / seen.length + 1);
    long base = new SplittableRandom(job.seed()).nextLong();
    return NET.train(
        Lists.computed(
            count,
            n ->
                variation.vary(
                    samples.get(seen[n % seen.length]).pattern(),
                    channels,
                    new SplittableRandom(base + n))),
        IntStream.range(0, count).map(n -> truth[seen[n % seen.length]]).toArray(),
        colours.length,
        job);
  }
}
