package io.github.recognitron.operators.text;

import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.internal.Tally;
import java.util.Arrays;

/**
 * Counts a text's runs of 1 to 4 characters, its words and its pairs of words. Letter case and the
 * kind and amount of white space do not count. A feature is known by a hash of 32 bits.
 */
public final class NGrams {
  private static final int LONGEST_RUN = 4;
  private static final long RUN = 1;
  private static final long WORD = 1L << 40;
  private static final int LARGEST_FIRST_TALLY = 1 << 13;

  private NGrams() {}

  /** Returns how often each feature occurs. */
  public static SparseVector count(String text) {
    int[] letters = folded(text);
    Tally tally = new Tally((int) Math.min(LARGEST_FIRST_TALLY, 3L * letters.length));
    for (int from = 0; letters.length > 1 && from < letters.length; from++) {
      long key = RUN;
      for (int at = from; at < Math.min(letters.length, from + LONGEST_RUN); at++) {
        key = Tally.extend(key, letters[at]);
        add(key, tally);
      }
    }
    long word = WORD;
    long before = WORD;
    for (int letter : letters) {
      if (Character.isLetterOrDigit(letter) || isMark(letter)) {
        word = Tally.extend(word, letter);
      } else if (word != WORD) {
        add(word, tally);
        add(Tally.extend(before, (int) word), tally);
        before = word;
        word = WORD;
      }
    }
    int[] keys = new int[tally.size()];
    float[] counts = new float[keys.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (int) tally.key(i);
      counts[i] = tally.amount(i);
    }
    return SparseVector.of(keys, counts);
  }

  private static void add(long hash, Tally tally) {
    tally.add(hash >> Integer.SIZE, 1);
  }

  /** The vowels of many scripts are marks. */
  private static boolean isMark(int letter) {
    int type = Character.getType(letter);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /** Returns the code points in lower case, with one space between words and at each end. */
  static int[] folded(String text) {
    int[] letters = new int[text.length() + 2];
    int count = 0;
    letters[count++] = ' ';
    for (int at = 0, letter; at <= text.length(); at += Character.charCount(letter)) {
      letter = at < text.length() ? text.codePointAt(at) : ' ';
      if (!Character.isWhitespace(letter) && !Character.isSpaceChar(letter)) {
        letters[count++] = Character.toLowerCase(letter);
      } else if (letters[count - 1] != ' ') {
        letters[count++] = ' ';
      }
    }
    return Arrays.copyOf(letters, count);
  }
}
