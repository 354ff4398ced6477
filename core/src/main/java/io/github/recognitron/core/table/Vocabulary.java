package io.github.recognitron.core.table;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The words of one column, numbered in alphabetical order. */
final class Vocabulary {
  private final List<String> words;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> folded = new HashMap<>();

  Vocabulary(List<String> words) {
    this.words = List.copyOf(words);
    for (int i = 0; i < words.size(); i++) {
      exact.put(words.get(i), i);
      folded.putIfAbsent(fold(words.get(i)), i);
    }
  }

  List<String> words() {
    return words;
  }

  /** Another letter case will do, since a spreadsheet saves "true" as "TRUE". */
  int code(String word) {
    Integer code = exact.get(word);
    return code != null ? code : folded.getOrDefault(fold(word), Schema.UNSEEN);
  }

  /** Full-width letters and a closing full stop are habits of typing, and make no other word. */
  private static String fold(String word) {
    String plain = Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
  }
}
