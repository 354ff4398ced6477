package io.github.recognitron.io;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a column's name says of it, and what a column with no name is called. */
final class ColumnNames {
  /** The first is the one that formats are documented with. */
  static final List<String> LABELS = List.of("label", "class", "target", "category");

  private static final Pattern ID = Pattern.compile("(?i:(.*[_ .-])?id)|.*\\p{Ll}I[dD]");
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)(.*[_ .-])?(name|file|filename|path|notes?|remarks?|comments?|description)");

  private ColumnNames() {}

  /** Returns a name for each cell of a header, and no two alike. */
  static List<String> distinct(List<String> header) {
    Set<String> names = new LinkedHashSet<>();
    for (String cell : header) {
      String name = cell.isEmpty() ? unnamed(names.size()) : Names.composed(cell);
      while (!names.add(name)) {
        name += " (" + unnamed(names.size()) + ")";
      }
    }
    return List.copyOf(names);
  }

  /** Returns what a column with no name is called. */
  static String unnamed(int column) {
    return "column " + (column + 1);
  }

  /** Undoes {@link #unnamed}, or returns -1 for a real name. */
  static int position(String name) {
    return name.matches("column \\d{1,9}") ? Integer.parseInt(name.substring(7)) - 1 : -1;
  }

  static boolean isLabel(String name) {
    return name.length() <= 8 && LABELS.contains(name.toLowerCase(Locale.ROOT));
  }

  static boolean isId(String name) {
    return ID.matcher(name).matches();
  }

  static boolean isNote(String name) {
    return NOTE.matcher(name).matches();
  }
}
