package io.github.recognitron.trees.cluster;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A distance matrix as a table with a header. White space around a cell is not part of it. */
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
    for (CsvRecord record : records) {
      List<String> cells = withoutEmptyEnd(record.getFields());
      if (header.isEmpty()) {
        // A line of one cell is a title or a comment.
        header = cells.size() > 1 ? cells.stream().map(TableMatrix::name).toList() : header;
      } else if (!cells.isEmpty()) {
        String name = name(cells.get(0));
        // R leaves out the corner cell.
        if (builder.size() == 0 && (header.get(1).equals(name) || !header.get(0).equals(name))) {
          header = header.subList(1, header.size());
        }
        try {
          checkName(name, header, builder.size());
          builder.add(name, distances(cells));
        } catch (IllegalArgumentException e) {
          throw Require.failure(
              "line %d: %s", record.getStartingLineNumber(), String.valueOf(e.getMessage()));
        }
      }
    }
    Require.that(
        !header.isEmpty(),
        "there is no header of the items' names with %s between them",
        delimiterName);
    Require.that(
        builder.size() > 0, "there are no rows of distances with %s between them", delimiterName);
    Require.that(
        builder.size() == header.size(),
        "the header names %d items, but %d rows follow it",
        header.size(),
        builder.size());
    return builder.build();
  }

  private static void checkName(String name, List<String> header, int row) {
    Require.that(
        row < header.size(),
        "'%s' is row %d, but the header names %d items",
        name,
        row + 1,
        header.size());
    Require.that(
        header.get(row).equalsIgnoreCase(name),
        "item %d is '%s' in the header but '%s' here: one header must name the items in the rows' order",
        row + 1,
        header.get(row),
        name);
  }

  private static double[] distances(List<String> cells) {
    double[] row = new double[cells.size() - 1];
    for (int j = 0; j < row.length; j++) {
      String cell = cells.get(j + 1).strip();
      row[j] = Decimals.parse(cell);
      if (Double.isNaN(row[j])) {
        throw Require.failure(
            "column %d: %s", j + 2, cell.isEmpty() ? "the cell is empty" : Decimals.fault(cell));
      }
    }
    return row;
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

  private static String name(String cell) {
    String text = cell.strip();
    return text.startsWith("'") && FORMULA.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
