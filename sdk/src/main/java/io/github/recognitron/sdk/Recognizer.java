package io.github.recognitron.sdk;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A trained recogniser. It is immutable, and safe to share between threads.
 *
 * @param <I> the type of input
 * @param <R> the type of result
 */
public interface Recognizer<I, R> extends Part {
  /** Returns the labels that it was taught. */
  List<String> labels();

  /**
   * Recognises one input.
   *
   * @throws IllegalArgumentException if the input is not one that this recogniser can take
   */
  R recognize(I input);

  /** Recognises each input on the job's threads, with the same results as one at a time. */
  default List<R> recognizeAll(List<I> inputs, Job job) {
    return job.map(inputs.size(), i -> recognize(inputs.get(i)));
  }

  /** Recognises each input, on every processor. */
  default List<R> recognizeAll(List<I> inputs) {
    return recognizeAll(inputs, Job.defaults());
  }

  /** Returns what training found that its user should know, such as conflicting labels. */
  default List<String> notes() {
    return List.of();
  }

  /** Saves it in one file, which {@link Recognizers#load} opens. A failure keeps the old file. */
  default void save(Path file) throws IOException {
    ModelFile.save(this, file);
  }
}
