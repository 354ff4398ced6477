package io.github.recognitron.classifiers.nets;

import io.github.recognitron.classifiers.Activation;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Shuffle;
import java.util.List;
import java.util.SplittableRandom;

/** The work of a {@link NetTrainer}, which says what these settings mean. */
public record NetTraining(
    int units,
    Activation activation,
    double passes,
    double noise,
    double dropout,
    boolean commonScale) {
  /** A multiple of the rows that the product kernel takes at once. */
  private static final int BATCH = 192;

  /** A few examples still need this many steps to be learned. */
  private static final int FEWEST_STEPS = 200;

  private static final double TOP_RATE = 3e-3;
  private static final double RISING_SHARE = 0.05;

  /** The layers of a trained net, which take the features as they were given. */
  public record Layers(Layer hidden, Layer output) {}

  /** Trains on features, each with its category. */
  public Layers run(List<float[]> features, int[] categories, int categoryCount, Job job) {
    SplittableRandom random = new SplittableRandom(job.seed());
    Standardizer standardizer = Standardizer.fit(features, commonScale);
    int batch = Math.min(BATCH, features.size());
    int inputs = standardizer.size();
    Backpropagation net =
        new Backpropagation(
            Layer.random(inputs, units, 1, random),
            activation,
            Layer.random(units, categoryCount, 0.5, random),
            batch);
    Adam hiddenUpdates = new Adam(net.hidden);
    Adam outputUpdates = new Adam(net.output);
    Disturbance inputNoise = Disturbance.gaussian(noise, inputs, random);
    Disturbance inputMasks = Disturbance.dropout(dropout, inputs, random);
    Disturbance unitMasks = Disturbance.dropout(dropout, units, random);
    Shuffle order = new Shuffle(features.size(), random);
    int steps = (int) Math.max(FEWEST_STEPS, Math.ceil(passes * features.size() / batch));
    Job.Step progress = job.begin("training a net", steps);
    for (int step = 1; step <= steps; step++) {
      for (int i = 0; i < batch; i++) {
        int example = order.next();
        standardizer.apply(features.get(example), net.inputs[i]);
        inputNoise.addTo(net.inputs[i]);
        inputMasks.multiply(net.inputs[i]);
        unitMasks.draw(net.masks[i]);
        net.truth[i] = categories[example];
      }
      net.findGradients();
      double rising = step / (RISING_SHARE * steps);
      double falling = (steps - step + 1) / ((1 - RISING_SHARE) * steps);
      hiddenUpdates.step(net.hiddenGradient, TOP_RATE * Math.min(rising, falling));
      outputUpdates.step(net.outputGradient, TOP_RATE * Math.min(rising, falling));
      progress.advance(1);
    }
    return new Layers(standardizer.foldedInto(net.hidden), net.output);
  }
}
