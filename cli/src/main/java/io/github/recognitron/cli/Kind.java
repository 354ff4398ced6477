package io.github.recognitron.cli;

import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * How the commands work with one kind of recogniser: which files it reads, and what it prints.
 *
 * @param <M> the type of recogniser
 */
interface Kind<M extends Recognizer<?, ?>> {
  /** Returns the KIND of {@code train}, which is also the recogniser's part name. */
  String name();

  Class<M> type();

  /** Returns the options that it reads, of those that not every kind has a use for. */
  List<Option<?>> options();

  M train(Path data, Request request) throws IOException;

  /** Prints a result for each input, in order, and returns whether all could be read. */
  boolean recognize(M model, List<Path> inputs, Request request) throws IOException;

  void evaluate(M model, Path data, Request request) throws IOException;
}
