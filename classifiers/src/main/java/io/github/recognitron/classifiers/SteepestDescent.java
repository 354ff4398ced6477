package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.internal.Shuffle;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains both of Suzuki's nets as the paper prints it (§10.3, §11.3): one example at a time, on the
 * squared error from the targets ±c<sub>j</sub>, with rates that fall as 1 / t.
 *
 * <p>This is for study. The rates fall so fast that the nets stop short of a good fit, and large
 * features make it diverge. {@link QuadraticNet#fit} and {@link NetTrainer} are the practical
 * trainers. Immutable.
 */
public final class SteepestDescent {
  private final int passes;
  private final double gain;
  private final List<Double> targets;

  private SteepestDescent(int passes, double gain, List<Double> targets) {
    Require.that(passes > 0, "the number of passes must be positive, not %d", passes);
    Require.that(gain > 0 && Double.isFinite(gain), "the gain must be positive, not %s", gain);
    Require.that(
        targets.stream().allMatch(c -> c > 0 && Double.isFinite(c)),
        "the targets must be positive, not %s",
        targets);
    this.passes = passes;
    this.gain = gain;
    this.targets = targets;
  }

  /**
   * Returns the trainer with the paper's rates and targets of ±1.
   *
   * @param passes how many times each example is seen, in seeded random order
   */
  public static SteepestDescent of(int passes) {
    return new SteepestDescent(passes, 1, List.of(1.0));
  }

  /** Returns this trainer with a factor on the rates 10.31-10.33 and 11.32-11.34. */
  public SteepestDescent withGain(double gain) {
    return new SteepestDescent(passes, gain, targets);
  }

  /** Returns this trainer with other c<sub>j</sub>: one for all categories, or one for each. */
  public SteepestDescent withTargets(double... targets) {
    return new SteepestDescent(passes, gain, Arrays.stream(targets).boxed().toList());
  }

  /** Trains a quadratic net on labelled features. */
  public QuadraticNet quadratic(TrainingSet<float[]> examples, Job job) {
    int features = examples.input(0).length;
    int categories = examples.labels().size();
    Layer layer = Layer.of(QuadraticNet.termCount(features), categories);
    var nets =
        Stream.generate(() -> new Descending.Quadratic(features, categories))
            .limit(categories)
            .toList();
    train(nets, examples, job);
    IntStream.range(0, categories).forEach(j -> nets.get(j).copyTo(layer, j));
    return new QuadraticNet(features, new LinearDiscriminant(layer), false);
  }

  /** Trains a two-layer net in which each category has so many hidden units of its own. */
  public TwoLayerNet twoLayer(
      TrainingSet<float[]> examples, int units, Activation activation, Job job) {
    Require.that(units > 0, "a net needs at least one hidden unit, not %d", units);
    int features = examples.input(0).length;
    int categories = examples.labels().size();
    Layer hidden = Layer.of(features, Math.multiplyExact(units, categories));
    Layer output = Layer.of(hidden.outputs(), categories);
    SplittableRandom random = new SplittableRandom(job.seed()).split();
    var nets =
        Stream.generate(() -> new Descending.TwoLayer(features, units, activation, random))
            .limit(categories)
            .toList();
    train(nets, examples, job);
    IntStream.range(0, categories).forEach(j -> nets.get(j).copyTo(hidden, output, j));
    return new TwoLayerNet(hidden, activation, output);
  }

  /** The error is a sum over categories that share no weight, so each descends apart. */
  private void train(List<? extends Descending> nets, TrainingSet<float[]> examples, Job job) {
    Require.that(
        targets.size() == 1 || targets.size() == nets.size(),
        "%d targets do not fit %d categories",
        targets.size(),
        nets.size());
    examples.inputs().forEach(new VectorSpace(examples.input(0).length)::check);
    Job.Step progress = job.begin("descending", (long) passes * nets.size());
    job.forEach(nets.size(), j -> descend(nets.get(j), j, examples, job.seed(), progress));
  }

  private void descend(
      Descending net, int category, TrainingSet<float[]> examples, long seed, Job.Step progress) {
    double[] weights = net.weights();
    double[] slopes = new double[weights.length];
    int[] indexSums = net.indexSums();
    double target = targets.get(category % targets.size());
    Shuffle order = new Shuffle(examples.size(), new SplittableRandom(seed));
    long time = 0;
    for (int pass = 0; pass < passes; pass++) {
      for (int n = 0; n < examples.size(); n++, time++) {
        int example = order.next();
        double wanted = examples.category(example) == category ? target : -target;
        double step = gain * (net.evaluate(examples.input(example), slopes) - wanted);
        for (int i = 0; i < weights.length; i++) {
          weights[i] -= step * slopes[i] / (category + 1 + indexSums[i] + time);
        }
      }
      Require.that(
          Arrays.stream(weights).allMatch(weight -> Float.isFinite((float) weight)),
          "the descent for '%s' diverged: scale the features down, or lower the gain",
          examples.labels().get(category));
      progress.advance(1);
    }
  }
}
