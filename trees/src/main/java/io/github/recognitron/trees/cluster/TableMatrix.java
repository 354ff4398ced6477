package io.github.recognitron.trees.cluster;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.github.recognitron.core.Require;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A distance matrix as a table with a header. */
record TableMatrix(char delimiter, String delimiterName) {
  /** A spreadsheet would run such a name, so it is written after one more apostrophe. */
  private static final Pattern FORMULA = Pattern.compile("'*+[=+\\-@\\t\\r]");

  DistanceMatrix read(Reader in) throws IOException {
    try {
      return read(
          CsvReader.builder()
              .fieldSeparator(delimiter)
              .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
              .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
              .allowUnclosedQuote(false)
              .build(
                  CsvRecordHandler.of(limits -> limits.maxFields(2 * DistanceMatrix.MOST_ITEMS)),
                  in));
    } catch (CsvParseException e) {
      throw new IOException(
          e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause().getMessage()), e);
    }
  }

  private DistanceMatrix read(Iterable<CsvRecord> records) {
    MatrixBuilder builder = new MatrixBuilder();
    List<String> header = List.of();
    List<String> names = new ArrayList<>();
    for (CsvRecord record : records) {
      List<String> cells = withoutEmptyEnd(record.getFields());
      if (header.isEmpty()) {
        header = cells;
      } else if (!cells.isEmpty()) {
        names.add(unguard(cells.get(0)));
        try {
          Require.that(
              header.size() > 1,
              "the header above has one cell: the first line must hold the items' names, with %s between them",
              delimiterName);
          builder.add(names.get(names.size() - 1), distances(cells));
        } catch (IllegalArgumentException e) {
          throw Require.failure(
              "line %d: %s", record.getStartingLineNumber(), String.valueOf(e.getMessage()));
        }
      }
    }
    checkHeader(header, names);
    return builder.build();
  }

  private static double[] distances(List<String> cells) {
    double[] row = new double[cells.size() - 1];
    for (int j = 0; j < row.length; j++) {
      String cell = cells.get(j + 1).strip();
      if (cell.isEmpty()) {
        throw Require.failure("column %d is empty", j + 2);
      }
      row[j] = Decimals.require(cell);
    }
    return row;
  }

  private static void checkHeader(List<String> header, List<String> names) {
    Require.that(!names.isEmpty(), "there are no rows of distances");
    // R leaves out the corner cell.
    int corner = header.size() - names.size();
    Require.that(
        corner == 0 || corner == 1,
        "the header has %d cells, but %d rows follow it",
        header.size(),
        names.size());
    for (int i = 0; i < names.size(); i++) {
      String column = unguard(header.get(corner + i));
      Require.that(
          column.strip().equals(names.get(i).strip()),
          "item %d is '%s' in the header but '%s' in its row: the header must name the items in the rows' order",
          i + 1,
          column,
          names.get(i));
    }
  }

  private static List<String> withoutEmptyEnd(List<String> cells) {
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isBlank()) {
      end--;
    }
    return cells.subList(0, end);
  }

  void write(DistanceMatrix matrix, Writer out) throws IOException {
    List<String> names = matrix.names().stream().map(TableMatrix::guard).toList();
    CsvWriter table =
        CsvWriter.builder().fieldSeparator(delimiter).lineDelimiter(LineDelimiter.LF).build(out);
    table.writeRecord(Stream.concat(Stream.of("name"), names.stream()).toList());
    for (int i = 0; i < matrix.size(); i++) {
      int row = i;
      Stream<String> cells =
          IntStream.range(0, matrix.size()).mapToObj(j -> Decimals.write(matrix.get(row, j)));
      table.writeRecord(Stream.concat(Stream.of(names.get(i)), cells).toList());
    }
    table.flush();
  }

  private static String guard(String name) {
    return FORMULA.matcher(name).lookingAt() ? "'" + name : name;
  }

  private static String unguard(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
