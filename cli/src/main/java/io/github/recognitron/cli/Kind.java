package io.github.recognitron.cli;

import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How the commands work with one kind of recogniser: which files it reads, and what it prints.
 *
 * <p>Its own options are fields, marked with picocli's {@code Option} and with {@link AppliesTo}.
 * Each run of a command gets a fresh instance from {@link Kinds}.
 *
 * @param <M> the type of recogniser
 */
interface Kind<M extends Recognizer<?, ?>> {
  /** Returns the KIND of {@code train}, which is also the recogniser's part name. */
  String name();

  Class<M> type();

  M train(Path data, Request request) throws IOException;

  /** Prints a result for each input, in order, and returns whether all could be read. */
  boolean recognize(M model, List<Path> inputs, Request request) throws IOException;

  void evaluate(M model, Path data, Request request) throws IOException;

  /** Returns whether every file in a label's folder is an example, whatever its extension. */
  default boolean learnsAnyFile() {
    return false;
  }

  /** Scores the model's spotter if the data is labelled recordings, and returns whether it was. */
  default boolean evaluateSpotter(M model, Path data, Request request) throws IOException {
    return false;
  }

  /** Trains on parts of the examples, and prints how the rest fared. */
  default void crossValidate(Path data, Request request) throws IOException {
    throw new Misuse(name() + " cannot be cross-validated; train a model and evaluate that");
  }

  /** Returns how {@code spot} searches its input with the model, if this kind can spot. */
  default Optional<Spotting.Search> search(M model, Spotting spotting) {
    return Optional.empty();
  }

  /** Returns how {@code edit} changes the model, if this kind keeps its examples. */
  default Optional<Editor<?>> editor(M model, Request request) {
    return Optional.empty();
  }
}
