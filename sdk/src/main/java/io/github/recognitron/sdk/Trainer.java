package io.github.recognitron.sdk;

import io.github.recognitron.core.Job;
import java.util.List;

/**
 * Makes recognisers from examples. The same examples and seed give the same model on any number of
 * threads.
 *
 * @param <E> the type of example
 * @param <M> the type of recogniser
 */
@FunctionalInterface
public interface Trainer<E, M> {
  /**
   * Trains with the job's seed, threads, progress listener and cancellation.
   *
   * @throws IllegalArgumentException naming an example that cannot be learned from, and why
   */
  M train(List<E> examples, Job job);

  /** Trains silently, with seed 0, on every processor. */
  default M train(List<E> examples) {
    return train(examples, Job.defaults());
  }
}
