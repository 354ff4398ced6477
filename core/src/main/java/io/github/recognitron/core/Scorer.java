package io.github.recognitron.core;

/**
 * A way of learning to score patterns. It sets its own widths and thresholds from the examples.
 * {@link Folds#crossValidate} makes one of any learner that has no cheaper way to hold examples
 * out.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Scorer<P> {
  /**
   * Learns from the models Tφ of the examples. There may be one example, or one category.
   *
   * @return a discriminant, and held-out scores for every example or for a few thousand
   */
  Fit<P> fit(TrainingSet<P> models, Job job);
}
