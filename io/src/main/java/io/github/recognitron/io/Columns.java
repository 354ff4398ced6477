package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds columns by name: as spelt, or else in another letter case if that leaves no doubt. */
final class Columns {
  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> folded = new HashMap<>();

  Columns(List<String> names) {
    this.names = names;
    for (int i = 0; i < names.size(); i++) {
      exact.put(names.get(i), i);
      folded.merge(fold(names.get(i)), i, (first, second) -> -1);
    }
  }

  /** Returns the column's position, or -1. */
  int find(String name) {
    return exact.getOrDefault(name, folded.getOrDefault(fold(name), -1));
  }

  /** Returns the position of a column that the user gave by name or by its number from 1. */
  int chosen(Path file, String name) throws IOException {
    int column = find(name) >= 0 ? find(name) : ColumnNames.position("column " + name);
    if (column < 0 || column >= names.size()) {
      throw Faults.problem(
          file, "it has no column " + Faults.quote(name) + ", only " + Faults.quote(names));
    }
    return column;
  }

  private static String fold(String name) {
    return Names.composed(name).toLowerCase(Locale.ROOT);
  }
}
