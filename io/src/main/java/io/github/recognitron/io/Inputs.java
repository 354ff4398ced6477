package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Opens files, and words what is wrong with them. */
final class Inputs {
  private static final int LONGEST_QUOTE = 60;

  private Inputs() {}

  /** Opens a file or a pipe. The stream supports {@code mark}. */
  static BufferedInputStream open(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString(), null, "no such file");
    }
    if (Files.isDirectory(file)) {
      throw problem(file, "this is a folder, not a file");
    }
    if (!Files.isReadable(file)) {
      throw new AccessDeniedException(file.toString(), null, "no permission to read it");
    }
    // A channel's stream seeks to learn what is available, which a pipe forbids.
    return new BufferedInputStream(
        Files.isRegularFile(file)
            ? Files.newInputStream(file)
            : new FileInputStream(file.toFile()));
  }

  /** Returns the first bytes, a character each, and leaves them to be read again. */
  static String peek(BufferedInputStream in, int count) throws IOException {
    in.mark(count);
    byte[] bytes = in.readNBytes(count);
    in.reset();
    return new String(bytes, ISO_8859_1);
  }

  /** Returns the exception to throw for a fault at a place, such as a file or one of its lines. */
  static IOException problem(Object place, String cause) {
    return new IOException(place + ": " + cause);
  }

  /** Stops long reading once the thread is interrupted. */
  static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the reading was cancelled");
    }
  }

  /** Names a line of a file. */
  static String line(Path file, long line) {
    return file + ":" + line;
  }

  /** Drops the space around a text, no-break spaces and stray byte-order marks included. */
  static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return c <= ' '
        ? Character.isWhitespace(c)
        : c > '~' && (Character.isSpaceChar(c) || c == 0xfeff);
  }

  /** Joins letters to their accents, which macOS keeps apart, so that like names are equal. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Quotes a file's text in a message: short, and with nothing that a terminal would obey. */
  static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
  }

  /** Quotes the first few of a list. */
  static String quote(Collection<String> texts) {
    int shown = 8;
    return texts.stream().limit(shown).map(Inputs::quote).collect(Collectors.joining(", "))
        + (texts.size() > shown ? " and " + (texts.size() - shown) + " more" : "");
  }
}
