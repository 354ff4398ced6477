package io.github.recognitron.io;

import java.text.Normalizer;

/** Tidies labels, cells and names, so that those that look alike are equal. */
final class Names {
  /** A text whose characters all come before this one is composed already. */
  private static final char FIRST_ACCENT = 0x300;

  private Names() {}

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

  static boolean isSpace(char c) {
    return c <= ' '
        ? Character.isWhitespace(c)
        : c > '~' && (Character.isSpaceChar(c) || c == 0xfeff);
  }

  /** Joins letters to their accents, which macOS keeps apart, so that like names are equal. */
  static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_ACCENT) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
