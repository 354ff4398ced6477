package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tells the title, the header and the units of delimited text from its data, by the first rows.
 *
 * @param header empty if there is none
 * @param units the row of units under the header; empty if there is none
 * @param data those of the first rows that are data
 */
record Layout(List<String> header, List<String> units, List<Row> data) {
  private static final Pattern COMMENT_MARK = Pattern.compile("^(#+|;+|//|%(?=\\s))\\s*");

  /** The header, if there is one, is the first row as wide as the data. A title is narrower. */
  static Layout of(Path file, List<Row> all, List<String> expected) throws IOException {
    List<Row> rows = withoutComments(all);
    int usual = commonest(body(rows, 0), Row::extent);
    int top = 0;
    while (rows.get(top).extent() < usual) {
      top++;
    }
    Row first = rows.get(top);
    List<String> header = first.cells().subList(0, first.extent());
    int start = top + 1;
    boolean named = !expected.isEmpty() && new HashSet<>(header).containsAll(expected);
    if (!named && !isHeader(first, rows.subList(start, rows.size()), body(rows, start))) {
      int comments = all.size() - rows.size();
      return new Layout(
          comments == 0 ? List.of() : commentedHeader(all.get(comments - 1), rows),
          List.of(),
          rows);
    }
    List<String> units = List.of();
    if (start < rows.size() && isUnits(rows.get(start), body(rows, start + 1))) {
      units = rows.get(start++).cells();
    }
    if (start == rows.size()) {
      throw Faults.problem(file, "it has a header but no rows of data");
    }
    return new Layout(header, units, rows.subList(start, rows.size()));
  }

  /** Returns the later half of the rows, which is surely data, but none before {@code start}. */
  private static List<Row> body(List<Row> rows, int start) {
    return rows.subList(Math.max(start, rows.size() / 2), rows.size());
  }

  static boolean isComment(Row row) {
    return COMMENT_MARK.matcher(row.cell(0)).lookingAt();
  }

  /** A row such as {@code #ff0000,1,2} is data whose first cell happens to start with a mark. */
  private static List<Row> withoutComments(List<Row> rows) {
    Row last = rows.get(rows.size() - 1);
    int start = 0;
    while (start < rows.size() && isComment(rows.get(start)) && !isAlike(rows.get(start), last)) {
      start++;
    }
    return rows.subList(start, rows.size());
  }

  private static boolean isAlike(Row row, Row other) {
    return row.extent() == other.extent()
        && (row.equals(other) || row.cells().stream().anyMatch(Numbers::isNumber))
        && IntStream.range(0, row.extent())
            .allMatch(i -> Numbers.isNumber(row.cell(i)) == Numbers.isNumber(other.cell(i)));
  }

  /** NumPy writes {@code # x,y} above the data, and loggers write {@code ;Headers,x,y}. */
  private static List<String> commentedHeader(Row comment, List<Row> rows) {
    List<String> names = new ArrayList<>(comment.cells().subList(0, comment.extent()));
    names.set(0, COMMENT_MARK.matcher(names.get(0)).replaceFirst(""));
    int width = width(rows);
    if (names.size() == width + 1 && names.get(0).matches("(?i)(headers?|columns?|fields?)?:?")) {
      names.remove(0);
    }
    return names.size() >= width && isHeader(new Row(comment.line(), names), rows, body(rows, 0))
        ? names
        : List.of();
  }

  private static boolean isUnits(Row row, List<Row> below) {
    return row.cells().stream().noneMatch(Numbers::isNumber)
        && IntStream.range(0, row.extent())
                .filter(i -> Numbers.isText(row.cell(i)) && isNumeric(below, i))
                .count()
            >= 2;
  }

  /** Numbers that name columns, such as wavelengths or times, come in order. */
  private static boolean couldBeNames(Row row) {
    if (row.cells().stream().filter(Numbers::isText).count() > 1) {
      return true;
    }
    double[] numbers =
        row.cells().stream().filter(Numbers::isPlain).mapToDouble(Double::parseDouble).toArray();
    return IntStream.range(1, numbers.length)
            .mapToDouble(i -> Math.signum(numbers[i] - numbers[i - 1]))
            .distinct()
            .count()
        <= 1;
  }

  private static boolean isHeader(Row row, List<Row> after, List<Row> below) {
    if (!counts(row) && row.cells().stream().noneMatch(Numbers::isText)) {
      return false;
    }
    int numeric = 0;
    int worded = 0;
    for (int i = 0; i < row.extent(); i++) {
      int column = i;
      String cell = row.cell(i);
      if (ColumnNames.isLabel(cell)
          && after.stream().noneMatch(r -> r.cell(column).equals(cell))
          && below.stream().noneMatch(r -> ColumnNames.isLabel(r.cell(column)))
          && couldBeNames(row)) {
        return true;
      }

      if (!cell.isEmpty() && isNumeric(below, column)) {
        numeric++;
        worded += Numbers.isText(cell) ? 1 : 0;
      }
    }
    if (numeric == 0) {
      long names =
          IntStream.range(0, row.extent())
              .filter(i -> Numbers.isText(row.cell(i)))
              .filter(i -> after.stream().noneMatch(r -> r.cell(i).equals(row.cell(i))))
              .count();
      return row.cells().stream().noneMatch(Numbers::isNumber) && 2 * names > row.extent();
    }
    return 2 * worded > numeric || (counts(row) && !below.isEmpty());
  }

  /** Tells whether the cells are 0, 1, 2..., as pandas calls unnamed columns. */
  private static boolean counts(Row row) {
    int offset = row.cell(0).isEmpty() ? 1 : 0;
    return row.extent() >= 4
        && IntStream.range(offset, row.extent())
            .allMatch(i -> row.cell(i).equals(Integer.toString(i - offset)));
  }

  /** Tells whether numbers outnumber texts, and stops looking once the other rows cannot matter. */
  private static boolean isNumeric(List<Row> rows, int column) {
    int lead = 0;
    for (int i = 0; i < rows.size() && Math.abs(lead) <= rows.size() - i; i++) {
      String cell = rows.get(i).cell(column);
      lead += Numbers.isNumber(cell) ? 1 : Numbers.isMissing(cell) ? 0 : -1;
    }
    return lead > 0;
  }

  /** Leaves out the empty columns at the right, but not the gaps in some rows. */
  static int width(List<Row> rows) {
    int cells = commonest(rows, row -> row.cells().size());
    return rows.stream()
        .filter(row -> row.cells().size() == cells)
        .mapToInt(Row::extent)
        .reduce(1, Math::max);
  }

  private static int commonest(List<Row> rows, Function<Row, Integer> measure) {
    Map<Integer, Long> counts =
        rows.stream().collect(Collectors.groupingBy(measure, Collectors.counting()));
    return Collections.max(
            counts.entrySet(),
            Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .getKey();
  }
}
