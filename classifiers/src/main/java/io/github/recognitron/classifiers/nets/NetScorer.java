package io.github.recognitron.classifiers.nets;

import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.TwoLayerNet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A {@link TwoLayerNet} whose noise and dropout are chosen by validation. Misfit is not judged. */
public final class NetScorer implements Scorer<float[]> {
  /** Examples that a net sees in all, unless that would be fewer or more passes than these. */
  private static final double SEEN = 200_000;

  private static final double FEWEST_PASSES = 20;
  private static final double MOST_PASSES = 200;

  private static final List<NetTrainer> TRAINERS =
      List.of(
          NetTrainer.defaults().withDropout(0),
          NetTrainer.defaults().withNoise(0.3).withDropout(0.05),
          NetTrainer.defaults().withNoise(0.6).withDropout(0.3));

  /** Makes the scorer. */
  public NetScorer() {}

  @Override
  public Fit<float[]> fit(TrainingSet<float[]> models, Job job) {
    double passes = Math.max(FEWEST_PASSES, Math.min(MOST_PASSES, SEEN / models.size()));
    List<BiFunction<TrainingSet<float[]>, Job, Discriminant<float[]>>> learners = new ArrayList<>();
    TRAINERS.forEach(trainer -> learners.add(trainer.withPasses(passes)::train));
    return Validation.best(models, learners, job);
  }
}
