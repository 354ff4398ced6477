package io.github.recognitron.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a table that a model was given back as CSV, with a header and every row. A cell that a
 * spreadsheet would run as a formula gets an apostrophe, so that it stays text.
 *
 * @param schema the model's
 * @param labelled as for {@link VectorFiles#items}
 */
public record TableCopy(Path file, Schema schema, boolean labelled) {
  /** Starts the name of each column of results, so that training never takes one for the truth. */
  static final String RESULT = "recognitron_";

  /** Fails unless the file can be read a second time, as a pipe cannot. */
  public void checkRereadable() throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw Faults.problem(file, "only a table in an ordinary file can be written back");
    }
  }

  /**
   * Writes the table with columns of results, in the place of any earlier ones.
   *
   * @param results gives a cell for each name, from the name of a row's {@link Item}
   */
  public void withResults(List<String> names, Function<String, List<String>> results, Writer out)
      throws IOException {
    try (Table table = Table.open(file, schema.names())) {
      List<String> header = MatchedTable.of(table, schema, labelled).header();
      List<Integer> kept =
          IntStream.range(0, header.size())
              .filter(i -> !header.get(i).startsWith(RESULT))
              .boxed()
              .toList();
      write(
          table,
          Stream.concat(kept.stream().map(header::get), names.stream().map(RESULT::concat))
              .toList(),
          row ->
              Stream.concat(kept.stream().map(row::cell), results.apply(table.place(row)).stream())
                  .toList(),
          out);
    }
  }

  /**
   * Writes the table with the cells that a function of each row's values changes. All others, and
   * rows that cannot be read, stay as they were written.
   */
  public void withChanges(UnaryOperator<double[]> change, Writer out) throws IOException {
    try (Table table = Table.open(file, schema.names())) {
      MatchedTable matched = MatchedTable.of(table, schema, labelled);
      write(
          table,
          matched.header(),
          row -> {
            try {
              table.checkWidth(row);
              double[] values = matched.values(row);
              return changed(row, matched, values, change.apply(values));
            } catch (IOException unreadable) {
              return row.cells();
            }
          },
          out);
    }
  }

  private List<String> changed(Row row, MatchedTable matched, double[] before, double[] after) {
    List<String> cells = new ArrayList<>(row.cells());
    for (int k = 0; k < before.length; k++) {
      if (Double.compare(before[k], after[k]) != 0) {
        cells.set(matched.position(k), Schema.text(schema.row(after).cells().get(k)));
      }
    }
    return cells;
  }

  private void write(
      Table table, List<String> header, Function<Row, List<String>> cells, Writer out)
      throws IOException {
    CsvWriter csv = CsvWriter.builder().build(out);
    try {
      csv.writeRecord(inert(header));
      for (Row row; (row = table.next()) != null; ) {
        csv.writeRecord(inert(cells.apply(row)));
      }
      csv.flush();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  static List<String> inert(List<String> cells) {
    return cells.stream().map(cell -> isFormula(cell) ? "'" + cell : cell).toList();
  }

  private static boolean isFormula(String cell) {
    return cell.length() > 1 && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0 && !Numbers.isNumber(cell);
  }
}
