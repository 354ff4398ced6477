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

  /** Returns the sequel that does this one and then another. */
  default Sequel and(Sequel other) {
    Sequel first = this;
    return new Sequel() {
      @Override
      public void take(String name, Recognition<?> result) throws IOException {
        first.take(name, result);
        other.take(name, result);
      }

      @Override
      public void finish() throws IOException {
        first.finish();
        other.finish();
      }
    };
  }
}
