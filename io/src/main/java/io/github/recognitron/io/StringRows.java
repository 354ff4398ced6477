package io.github.recognitron.io;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Cuts a table of strings into rows, though the strings may hold separators and stray quotes. */
final class StringRows {
  private StringRows() {}

  static List<Row> of(Path file, String text) throws IOException {
    Delimited quoting =
        Delimited.open(file, new StringReader(text), start -> separator(file, start));
    if (quoting.separator() != '\t' || text.startsWith("sep=")) {
      return TableFiles.rows(file, quoting);
    }
    // Between tabs, a quote is usually just a character. It joins lines only if that mends rows.
    List<Row> lines = lines(file, text);
    long misfits = misfits(lines);
    if (misfits == 0) {
      return lines;
    }
    try {
      List<Row> joined = TableFiles.rows(file, quoting);
      return misfits(joined) < misfits ? joined : lines;
    } catch (IOException unclosedQuote) {
      return lines;
    }
  }

  /** Strings may hold any separator but a tab, so only a header or .csv can vouch for another. */
  private static char separator(Path file, String start) {
    String top =
        TextFiles.lines(start).limit(StringColumns.LONGEST_TITLE).collect(Collectors.joining("\n"));
    for (char separator : Delimited.SEPARATORS) {
      if (StringColumns.headed(Delimited.preview(file, top, separator))
          .filter(columns -> columns.names().size() > 1)
          .isPresent()) {
        return separator;
      }
    }
    return Folders.extension(file).equals("csv") ? ',' : '\t';
  }

  private static List<Row> lines(Path file, String text) throws IOException {
    Batch batch = new Batch(file);
    List<Row> rows = new ArrayList<>();
    long number = 0;
    for (String line : (Iterable<String>) TextFiles.lines(text)::iterator) {
      Row row = new Row(++number, cells(line));
      if (row.extent() > 0 || line.equals("\"\"")) {
        rows.add(row);
        batch.checkSize(rows.size());
      }
    }
    return rows;
  }

  private static List<String> cells(String line) {
    List<String> cells = Arrays.asList(line.split("\t", -1));
    cells.replaceAll(StringRows::unquoted);
    return cells;
  }

  /** Takes the quotes off a cell only if they are just as a spreadsheet would have put them. */
  private static String unquoted(String raw) {
    String cell = Names.strip(raw);
    if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
      return cell;
    }
    String inner = cell.substring(1, cell.length() - 1);
    return inner.replace("\"\"", "").contains("\"")
        ? cell
        : Names.strip(inner.replace("\"\"", "\""));
  }

  /** Counts the rows that are not as wide as the first of several cells. */
  private static long misfits(List<Row> rows) {
    int width =
        rows.stream()
            .mapToInt(row -> row.cells().size())
            .filter(size -> size > 1)
            .findFirst()
            .orElse(1);
    return rows.stream().filter(row -> row.cells().size() != width).count();
  }
}
