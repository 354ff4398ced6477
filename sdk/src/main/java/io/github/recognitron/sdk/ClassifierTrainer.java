package io.github.recognitron.sdk;

import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.TrainingSet;
import java.util.List;

/**
 * Trains a recogniser that gives each input one label, from any encoder, T, scorer and BSC. The
 * result calibrates, refuses, explains, evaluates and saves like the ready-made ones, which are
 * presets of this trainer. Immutable.
 *
 * <pre>{@code
 * var mine = ClassifierTrainer.of(encoder, space, operator)
 *     .withScorer(Scorers.nearest(distance))
 *     .train(examples);
 * }</pre>
 *
 * @param <I> the type of input
 * @param <P> the type of pattern
 * @param <M> the type of recogniser
 */
public final class ClassifierTrainer<I, P, M extends Classifier<I, P>>
    implements Trainer<Example<I>, M> {
  /**
   * A kind of recogniser: it learns an encoder from the examples, puts their patterns through the
   * pipeline with its usual scorer, and wraps the result.
   */
  @FunctionalInterface
  public interface Preset<I, P, M> {
    /** Trains with the choices that the pipeline holds. */
    M train(List<Example<I>> examples, Pipeline<P> pipeline, Job job);
  }

  private final Preset<I, P, M> preset;
  private final Pipeline<P> pipeline;

  private ClassifierTrainer(Preset<I, P, M> preset, Pipeline<P> pipeline) {
    this.preset = preset;
    this.pipeline = pipeline;
  }

  /** Starts from an encoder, its patterns' space and a T. It still needs {@link #withScorer}. */
  public static <I, P> ClassifierTrainer<I, P, Classifier<I, P>> of(
      Encoder<I, P> encoder, PatternSpace<P> space, ModelOperator<P> operator) {
    Scorer<P> missing =
        (models, job) -> {
          throw new IllegalStateException("this trainer has no scorer: call withScorer first");
        };
    return preset(
        (examples, pipeline, job) -> {
          TrainingSet<P> patterns = TrainingSet.of(examples).map(encoder::encode, job);
          return new EncodingClassifier<>(
              pipeline.fit(space, operator, patterns, missing, job), encoder);
        });
  }

  /** Starts from a preset, for a kind whose encoder is learned or whose model has more to offer. */
  public static <I, P, M extends Classifier<I, P>> ClassifierTrainer<I, P, M> preset(
      Preset<I, P, M> preset) {
    return new ClassifierTrainer<>(preset, Pipeline.defaults());
  }

  /** Returns this trainer with another scorer, from which the SM is made. */
  public ClassifierTrainer<I, P, M> withScorer(Scorer<P> scorer) {
    return new ClassifierTrainer<>(preset, pipeline.withScorer(scorer));
  }

  /** Returns this trainer with a BSC of its own, in place of a cut of the SM. */
  public ClassifierTrainer<I, P, M> withRoughClassifier(RoughClassifier.Trainer<P> classifier) {
    return new ClassifierTrainer<>(preset, pipeline.withRoughClassifier(classifier));
  }

  /** Returns this trainer letting this share of real inputs be unknown, in place of 4%. */
  public ClassifierTrainer<I, P, M> withRefusalRate(double share) {
    return new ClassifierTrainer<>(preset, pipeline.withRefusalRate(share));
  }

  /** Returns this trainer making a recogniser that takes damaged inputs as they are. */
  public ClassifierTrainer<I, P, M> withoutRestoring() {
    return new ClassifierTrainer<>(preset, pipeline.withoutRestoring());
  }

  @Override
  public M train(List<Example<I>> examples, Job job) {
    return preset.train(examples, pipeline, job);
  }
}
