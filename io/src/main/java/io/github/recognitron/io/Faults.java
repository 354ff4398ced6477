package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;

/** Words what is wrong with a file. */
final class Faults {
  private static final int LONGEST_QUOTE = 60;

  private Faults() {}

  /** Returns the exception to throw for a fault at a place, such as a file or one of its lines. */
  static IOException problem(Object place, String cause) {
    return new IOException(place + ": " + cause);
  }

  /** Names a line of a file. */
  static String line(Path file, long line) {
    return file + ":" + line;
  }

  /** Quotes a file's text in a message: short, and with nothing that a terminal would obey. */
  static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
  }

  /** Quotes the first few of a list. */
  static String quote(Collection<String> texts) {
    int shown = 8;
    return texts.stream().limit(shown).map(Faults::quote).collect(Collectors.joining(", "))
        + (texts.size() > shown ? " and " + (texts.size() - shown) + " more" : "");
  }
}
