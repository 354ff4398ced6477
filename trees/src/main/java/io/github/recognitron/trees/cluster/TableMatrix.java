package io.github.recognitron.trees.cluster;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.github.recognitron.core.internal.Require;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** A distance matrix as a table with a header. White space around a cell is not part of it. */
record TableMatrix(char delimiter) {
  private static final int PREVIEW_CHARS = 1 << 20;
  private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

  /** A spreadsheet would run such a name, so it is written after one more apostrophe. */
  private static final Pattern FORMULA = Pattern.compile("'*+[=+\\-@\\t\\r]");

  /** Reads a table by whichever of tabs, semicolons and commas parts the most numbers. */
  static DistanceMatrix readAny(BufferedReader in, char usual) throws IOException {
    char[] start = new char[PREVIEW_CHARS];
    in.mark(start.length + 1);
    int length = IOUtils.read(in, start);
    in.reset();
    char best = usual;
    long most = 0;
    for (char delimiter : new char[] {'\t', ';', ','}) {
      String number = delimiter == ',' ? "[\\d.eE+-]++" : "[\\d.,eE+-]++";
      Matcher cell =
          Pattern.compile(
                  "(?m)" + delimiter + "[ \"]*+" + number + "[ \"]*+(?=" + delimiter + "|$)")
              .matcher(CharBuffer.wrap(start, 0, length));
      long cells = 0;
      while (cell.find()) {
        cells++;
      }
      if (cells > most) {
        best = delimiter;
        most = cells;
      }
    }
    return new TableMatrix(best).read(in);
  }

  private DistanceMatrix read(Reader in) throws IOException {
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
    MatrixBuilder builder = new MatrixBuilder(1);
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
        builder = builder.size() == 0 ? new MatrixBuilder(header.size()) : builder;
        try {
          checkName(name, header, builder.size());
          builder.add(name, distances(cells, builder.size()));
        } catch (IllegalArgumentException e) {
          throw Require.failure(
              "line %d: %s", record.getStartingLineNumber(), String.valueOf(e.getMessage()));
        }
      }
    }
    Require.that(
        !header.isEmpty(),
        "there is no header of the items' names with tabs, commas or semicolons between them");
    Require.that(builder.size() > 0, "there are no rows of distances");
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

  /** An upper triangle leaves empty the cells before the diagonal, and perhaps the diagonal. */
  private double[] distances(List<String> cells, int item) {
    int empty = 0;
    while (empty + 1 < cells.size() && cells.get(empty + 1).isBlank()) {
      empty++;
    }
    int first = 1 + (empty == item || empty == item + 1 ? empty : 0);
    boolean commas = delimiter != ',' && cells.stream().skip(1).noneMatch(c -> c.contains("."));
    double[] row = new double[cells.size() - first];
    for (int j = 0; j < row.length; j++) {
      String cell = cells.get(first + j).strip();
      // Between tabs, 1,234 may be a thousand.
      boolean decimal = commas && (delimiter == ';' || !GROUPED.matcher(cell).matches());
      row[j] = Decimals.parse(decimal ? cell.replace(',', '.') : cell);
      if (Double.isNaN(row[j])) {
        throw Require.failure(
            "column %d: %s",
            first + j + 1, cell.isEmpty() ? "the cell is empty" : Decimals.fault(cell));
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
