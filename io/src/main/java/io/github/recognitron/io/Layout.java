package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Tells the title and the header of delimited text from its data, by the first rows.
 *
 * @param header empty if there is none
 * @param data those of the first rows that are data
 */
record Layout(List<String> header, List<Row> data) {
  /** The header, if there is one, is the first row as wide as the data. A title is narrower. */
  static Layout of(Path file, List<Row> rows, List<String> expected) throws IOException {
    List<Row> body = rows.subList(rows.size() / 2, rows.size());
    int usual = commonest(body, Row::extent);
    int top = 0;
    while (rows.get(top).extent() < usual) {
      top++;
    }
    Row first = rows.get(top);
    List<String> header = new ArrayList<>(first.cells().subList(0, first.extent()));
    if (!header.isEmpty()) {
      header.set(0, header.get(0).replaceFirst("^#\\s*", "")); // As NumPy writes a header.
    }
    int start = top + 1;
    List<Row> below = rows.subList(Math.max(start, rows.size() / 2), rows.size());
    boolean named = !expected.isEmpty() && new HashSet<>(header).containsAll(expected);
    if (!named && !isHeader(first, below)) {
      header.clear();
      start = 0;
      while (start < top && rows.get(start).cell(0).startsWith("#")) {
        start++;
      }
    }
    List<Row> data = rows.subList(start, rows.size());
    if (data.isEmpty()) {
      throw Faults.problem(file, "it has a header but no rows of data");
    }
    return new Layout(header, data);
  }

  private static boolean isHeader(Row row, List<Row> below) {
    int numeric = 0;
    int worded = 0;
    boolean counting = row.extent() >= 4; // pandas calls unnamed columns 0, 1, 2...
    int offset = row.cell(0).isEmpty() ? 1 : 0;
    for (int i = 0; i < row.extent(); i++) {
      int column = i;
      String cell = row.cell(i);
      if (Table.isLabelName(cell)
          && below.stream().noneMatch(r -> Table.isLabelName(r.cell(column)))) {
        return true;
      }
      counting &= i < offset || cell.equals(Integer.toString(i - offset));
      if (!cell.isEmpty() && isNumeric(below, column)) {
        numeric++;
        worded += Numbers.isText(cell) ? 1 : 0;
      }
    }
    if (numeric == 0) {
      return row.cells().stream().noneMatch(Numbers::isNumber)
          && row.cells().stream().filter(Numbers::isText).count() * 2 > row.extent();
    }
    return 2 * worded > numeric || (counting && !below.isEmpty());
  }

  private static boolean isNumeric(List<Row> rows, int column) {
    return rows.stream().filter(row -> Numbers.isNumber(row.cell(column))).count()
        > rows.stream().filter(row -> Numbers.isText(row.cell(column))).count();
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
