package io.github.recognitron.cli;

import io.github.recognitron.sdk.Recognition;
import java.io.IOException;

/** What a kind does with results besides printing them, such as writing files of its own. */
interface Sequel {
  /** Does nothing. */
  Sequel NONE = (name, result) -> {};

  /** Takes the result of one input that could be read. */
  void take(String name, Recognition<?> result) throws IOException;

  /** Is called after the last result. */
  default void finish() throws IOException {}
}
