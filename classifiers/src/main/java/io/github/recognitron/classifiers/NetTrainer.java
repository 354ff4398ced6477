package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.NetTraining;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Require;
import java.util.List;

/**
 * Trains a {@link TwoLayerNet} whose outputs are log probabilities but for a constant. It
 * standardises the features and minimises cross-entropy by Adam on small batches, with a rate that
 * rises briefly and then falls to 0. One net takes one thread; train several at once and use {@link
 * TwoLayerNet#mean} to put more to work. Immutable.
 */
public final class NetTrainer {
  private final int units;
  private final Activation activation;
  private final double passes;
  private final double noise;
  private final double dropout;
  private final boolean commonScale;

  private NetTrainer(
      int units,
      Activation activation,
      double passes,
      double noise,
      double dropout,
      boolean commonScale) {
    Require.that(units > 0, "a net needs at least one hidden unit, not %d", units);
    Require.that(passes > 0, "the number of passes must be positive, not %s", passes);
    Require.that(noise >= 0, "the noise must be 0 or more, not %s", noise);
    Require.that(dropout >= 0 && dropout < 1, "the dropout must be in [0, 1), not %s", dropout);
    this.units = units;
    this.activation = activation;
    this.passes = passes;
    this.noise = noise;
    this.dropout = dropout;
    this.commonScale = commonScale;
  }

  /** Returns the trainer of 256 rectifiers in 20 passes, with a noise and a dropout of 0.1. */
  public static NetTrainer defaults() {
    return new NetTrainer(256, Activation.RECTIFIER, 20, 0.1, 0.1, false);
  }

  /** Returns this trainer with another number of hidden units. */
  public NetTrainer withUnits(int units) {
    return new NetTrainer(units, activation, passes, noise, dropout, commonScale);
  }

  /** Returns this trainer with another kind of hidden unit. */
  public NetTrainer withActivation(Activation activation) {
    return new NetTrainer(units, activation, passes, noise, dropout, commonScale);
  }

  /** Returns this trainer seeing each example so many times, on average. */
  public NetTrainer withPasses(double passes) {
    return new NetTrainer(units, activation, passes, noise, dropout, commonScale);
  }

  /** Returns this trainer adding noise of this deviation to each standardised feature. */
  public NetTrainer withNoise(double noise) {
    return new NetTrainer(units, activation, passes, noise, dropout, commonScale);
  }

  /** Returns this trainer leaving this share of features and hidden units out of each example. */
  public NetTrainer withDropout(double dropout) {
    return new NetTrainer(units, activation, passes, noise, dropout, commonScale);
  }

  /** Returns this trainer scaling all features alike, so that a rare one is not magnified. */
  public NetTrainer withCommonScale() {
    return new NetTrainer(units, activation, passes, noise, dropout, true);
  }

  /** Returns the number of hidden units. */
  public int units() {
    return units;
  }

  /** Returns how many times, on average, each example is seen. */
  public double passes() {
    return passes;
  }

  /** Trains on labelled features. */
  public TwoLayerNet train(TrainingSet<float[]> examples, Job job) {
    return train(examples.inputs(), examples.categories(), examples.labels().size(), job);
  }

  /**
   * Trains on features that are fetched one at a time, so the list may compute them on demand.
   *
   * @param categories the category of each example, from 0 to {@code categoryCount − 1}
   */
  public TwoLayerNet train(List<float[]> features, int[] categories, int categoryCount, Job job) {
    Require.that(
        !features.isEmpty() && features.size() == categories.length,
        "%d examples and %d categories do not pair up",
        features.size(),
        categories.length);
    NetTraining.Layers layers =
        new NetTraining(units, activation, passes, noise, dropout, commonScale)
            .run(features, categories, categoryCount, job);
    return new TwoLayerNet(layers.hidden(), activation, layers.output());
  }
}
