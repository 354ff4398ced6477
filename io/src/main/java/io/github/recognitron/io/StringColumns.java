package io.github.recognitron.io;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where a table keeps its strings and their labels.
 *
 * @param firstRow the position of the first row of data
 * @param string the column of strings, or -1 if the header does not tell
 * @param label the column of labels, or -1
 */
record StringColumns(int firstRow, List<String> names, int string, int label) {
  static final int LONGEST_TITLE = 20;

  /** The name that the format is documented with comes first, and wins. */
  private static final List<String> STRINGS =
      List.of(
          "string", "text", "sequence", "seq", "message", "sentence", "review", "content", "body");

  private static final Pattern ID = Pattern.compile("(?i)|(.*[ _.-])?id|index|name|accession");

  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_ .-]{1,23}");
  private static final int JUDGED = 200;

  /** Returns the columns of a table with no header. */
  static StringColumns bare(boolean labelled) {
    return labelled
        ? new StringColumns(0, List.of("label", "string"), 1, 0)
        : new StringColumns(0, List.of("string"), 0, -1);
  }

  /** Finds the header. Only one that names both columns may follow a title. */
  static Optional<StringColumns> headed(List<Row> rows) {
    for (int i = 0; i < Math.min(rows.size(), LONGEST_TITLE); i++) {
      int string = named(rows.get(i), STRINGS);
      int label = named(rows.get(i), ColumnNames.LABELS);
      if (string >= 0 && label >= 0) {
        return Optional.of(new StringColumns(i + 1, names(rows.get(i)), string, label));
      }
    }
    return rows.isEmpty() ? Optional.empty() : partlyNamed(rows);
  }

  /** A name that comes again in its column is a value. */
  private static Optional<StringColumns> partlyNamed(List<Row> rows) {
    Row top = rows.get(0);
    int string = named(top, STRINGS);
    int label = named(top, ColumnNames.LABELS.subList(0, 1));
    int known = string >= 0 ? string : label >= 0 ? label : named(top, List.of("id"));
    if (known < 0
        || (string < 0 && top.extent() < 2)
        || rows.stream().skip(1).anyMatch(row -> row.cell(known).equals(top.cell(known)))) {
      return Optional.empty();
    }
    int[] others =
        IntStream.range(0, top.extent())
            .filter(i -> i != known && !ID.matcher(top.cell(i)).matches())
            .toArray();
    int other = others.length == 1 ? others[0] : -1;
    return Optional.of(
        string >= 0
            ? new StringColumns(1, names(top), string, other)
            : new StringColumns(1, names(top), other, label));
  }

  /**
   * Tells whether the first row of labels and strings is more likely a header of unknown names: two
   * short names, of which one is unlike the labels below, which recur, and one unlike the strings.
   */
  static boolean startsWithNames(List<Row> rows) {
    if (rows.size() < 2
        || !rows.get(0).cells().stream().allMatch(cell -> NAME.matcher(cell).matches())) {
      return false;
    }
    Row top = rows.get(0);
    List<Row> below = rows.subList(1, Math.min(rows.size(), JUDGED));
    Set<String> labels = below.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
    String string = top.cell(1);
    return 2 * labels.size() <= below.size()
        && rows.stream().skip(1).noneMatch(row -> row.cell(0).equals(top.cell(0)))
        && (below.stream().allMatch(row -> row.cell(1).length() > string.length())
            || string
                .chars()
                .anyMatch(c -> below.stream().noneMatch(row -> row.cell(1).indexOf(c) >= 0)));
  }

  private static List<String> names(Row header) {
    return header.cells().subList(0, header.extent());
  }

  private static int named(Row header, List<String> names) {
    for (String name : names) {
      for (int i = 0; i < header.cells().size(); i++) {
        if (header.cell(i).equalsIgnoreCase(name)) {
          return i;
        }
      }
    }
    return -1;
  }
}
