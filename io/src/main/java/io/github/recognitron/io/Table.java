package io.github.recognitron.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A table from delimited text or ARFF: its header if any, then its data. */
final class Table implements Rows {
  private static final int SAMPLE_ROWS = 200;
  private static final int LIVE_ROWS = 32;
  private static final int SAMPLE_CELLS = 200_000;
  private final Path file;
  private final IntPredicate nominal;
  private final Rows source;
  private final Deque<Row> ahead;
  private final List<Row> sample;
  private final boolean headed;
  private final List<String> names;
  private final Row units;
  private final Numbers numbers;
  private final char mark;
  private final char separator;

  private Table(
      Path file,
      Rows source,
      Layout layout,
      Numbers numbers,
      char separator,
      IntPredicate nominal) {
    this.separator = separator;
    this.file = file;
    this.nominal = nominal;
    List<String> header = layout.header();
    this.sample = layout.data();
    this.units = new Row(0, layout.units());
    this.source = source;
    this.ahead = new ArrayDeque<>(sample);
    this.headed = !header.isEmpty();
    this.names =
        ColumnNames.distinct(headed ? header : Collections.nCopies(Layout.width(sample), ""));
    this.numbers = numbers;
    this.mark = numbers.mark();
  }

  /**
   * Opens ARFF or delimited text, by its extension.
   *
   * @param expected names that make a row the header even if they look like numbers
   */
  static Table open(Path file, List<String> expected) throws IOException {
    return open(
        file, Arff.matches(file) ? Arff.open(file) : Delimited.open(file), expected, SAMPLE_ROWS);
  }

  /** Opens delimited text that is still arriving, and judges its layout by a few lines. */
  static Table live(InputStream in, Path name, List<String> expected) throws IOException {
    return open(name, Delimited.live(in, name, LIVE_ROWS), expected, LIVE_ROWS);
  }

  private static Table open(Path file, Rows source, List<String> expected, int sampleRows)
      throws IOException {
    try {
      List<Row> sample = new ArrayList<>();
      Rows rest = sample(source, sample, sampleRows);
      if (sample.isEmpty()) {
        throw Faults.problem(file, "it has no rows of data");
      }
      if (source instanceof Arff arff) {
        return new Table(
            file,
            rest,
            new Layout(arff.names(), List.of(), sample),
            Numbers.POINT,
            ',',
            arff::isNominal);
      }
      Layout layout = Layout.of(file, sample, expected);
      char separator = ((Delimited) source).separator();
      Numbers numbers = Numbers.of(layout.data(), separator);
      return new Table(file, rest, layout, numbers, separator, column -> false);
    } catch (IOException e) {
      source.close();
      throw e;
    }
  }

  /** Reads the first rows and returns the rest. Damage is reported after the rows before it. */
  private static Rows sample(Rows source, List<Row> sample, int most) throws IOException {
    try {
      long cells = 0;
      for (Row row;
          sample.size() < most
              && (cells < SAMPLE_CELLS || sample.size() < 8)
              && (row = source.next()) != null; ) {
        sample.add(row);
        cells += row.cells().size();
      }
      return source;
    } catch (IOException e) {
      if (sample.size() < 2) {
        throw e; // A lone row may be only the header.
      }
      source.close();
      return () -> {
        throw e;
      };
    }
  }

  /** Returns what separates the cells of a row, or a comma if the file's kind has no choice. */
  char separator() {
    return separator;
  }

  /** Writes a number as this table does. */
  String spell(double value) {
    return Double.toString(value).replace('.', mark);
  }

  Path file() {
    return file;
  }

  /** Tells whether the file declares that the column's values are names, as ARFF can. */
  boolean isNominal(int column) {
    return nominal.test(column);
  }

  boolean hasHeader() {
    return headed;
  }

  /** Returns a distinct name for every column. */
  List<String> names() {
    return names;
  }

  /** Returns what a row of units under the header says of a column, or an empty string. */
  String unit(int column) {
    return units.cell(column);
  }

  /** Returns the first rows of data, by which columns are judged. */
  List<Row> sample() {
    return sample;
  }

  boolean isUnnamed(int column) {
    return names.get(column).equals(ColumnNames.unnamed(column));
  }

  /** Tells whether, in the first rows, the column has text and no numbers. */
  boolean isText(int column) {
    return sample.stream().noneMatch(row -> Numbers.isNumber(row.cell(column)))
        && sample.stream().anyMatch(row -> Numbers.isText(row.cell(column)));
  }

  /** Tells whether the column is only a margin, or the row numbers that pandas and R write. */
  boolean isFiller(int column) {
    return (column == 0 && headed && (isUnnamed(0) || names.get(0).equals("Unnamed: 0")))
        || (isUnnamed(column) && sample.stream().allMatch(row -> row.cell(column).isEmpty()));
  }

  /** Tells whether the column is no measurement, but filler, an id, a name or a note. */
  boolean isAside(int column) {
    String name = names.get(column);
    return isFiller(column)
        || ColumnNames.isId(name)
        || (ColumnNames.isNote(name)
            && sample.stream().noneMatch(row -> Numbers.isNumber(row.cell(column))));
  }

  /** Tells whether a row repeats the names of some columns, as a logger that restarts writes it. */
  boolean isHeaderAgain(Row row, List<Integer> columns) {
    return columns.stream().allMatch(column -> row.cell(column).equals(names.get(column)));
  }

  /** Fails if a cell too many or too few may have moved the others. */
  void checkWidth(Row row) throws IOException {
    if (row.cells().size() < names.size() || row.extent() > names.size()) {
      int count = Math.max(row.extent(), Math.min(row.cells().size(), names.size()));
      throw Faults.problem(
          place(row),
          "expected "
              + names.size()
              + (headed ? " cells, as in the header," : " cells, as in most rows,")
              + " but found "
              + count);
    }
  }

  /** Returns an item for each of the remaining rows, which must be as wide as the table. */
  <T> List<Item<T>> items(Batch.Parser<T> parser) throws IOException {
    Batch batch = new Batch(file);
    return batch.read(
        this,
        row -> {
          batch.reserve(names.size());
          checkWidth(row);
          return parser.parse(row);
        });
  }

  /** Returns a cell's value if it is quick to read, as most are, or else NaN. */
  double plainNumber(Row row, int column) {
    return row.cells() instanceof Cells cells && column < cells.size()
        ? cells.plain(column, mark)
        : Double.NaN;
  }

  /** Returns a cell's finite value, or NaN if it is missing. */
  double number(Row row, int column) throws IOException {
    double plain = plainNumber(row, column);
    try {
      return Double.isFinite(plain) ? plain : numbers.parse(row.cell(column));
    } catch (NumberFormatException e) {
      throw new IOException(place(row, column) + ": " + e.getMessage(), e);
    }
  }

  /** Returns the label in a cell, or an empty string if the column is -1 or the cell is "?". */
  static String label(Row row, int column) {
    String cell = column < 0 ? "" : row.cell(column);
    return cell.equals("?") ? "" : Names.composed(cell);
  }

  /** Names a row in a message. */
  String place(Row row) {
    return Faults.line(file, row.line());
  }

  /** Names a cell in a message. */
  String place(Row row, int column) {
    return place(row) + ": " + describe(column);
  }

  String describe(int column) {
    return column >= names.size() || isUnnamed(column)
        ? ColumnNames.unnamed(column)
        : "column " + Faults.quote(names.get(column));
  }

  @Override
  public @Nullable Row next() throws IOException {
    return ahead.isEmpty() ? source.next() : ahead.remove();
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
