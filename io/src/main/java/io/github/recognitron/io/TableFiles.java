package io.github.recognitron.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads delimited text as spreadsheets save it. */
public final class TableFiles {
  /** The size of the largest table, in bytes. These limits hold for ARFF and .ts files too. */
  static final long LARGEST = 4L << 30;

  /** The most characters in a line. */
  static final int LONGEST_LINE = 32_000_000;

  /** The most rows in a table. */
  static final int MOST_ROWS = 10_000_000;

  /** The most cells in a row. */
  static final int MOST_COLUMNS = 1_000_000;

  /** The most values in a table. */
  static final int MOST_VALUES = 250_000_000;

  private TableFiles() {}

  /**
   * Returns every row that is not empty, any title and header among them. Cells are separated by
   * tabs, semicolons, bars or commas, whichever splits the most rows.
   */
  public static List<Row> rows(Path file) throws IOException {
    return rows(file, Delimited.open(file));
  }

  /** Opens a table's text, having refused one of too many lines before memory is taken for any. */
  static Reader open(Path file) throws IOException {
    long size = Files.isRegularFile(file) ? Files.size(file) : 0;
    if (size > 2L * MOST_ROWS && size <= LARGEST && hasTooManyLines(file, size)) {
      throw Faults.problem(file, "it passes the limit of " + MOST_ROWS + " rows");
    }
    return TextFiles.openTable(file);
  }

  /**
   * Counts the lines that are not empty, for as long as they are short enough to pass the limit. A
   * zero byte is half of a character in UTF-16.
   */
  private static boolean hasTooManyLines(Path file, long size) throws IOException {
    try (InputStream in = Inputs.open(file)) {
      byte[] bytes = new byte[1 << 20];
      long lines = 0;
      long read = 0;
      boolean within = false;
      for (int count;
          lines <= MOST_ROWS + 1
              && 2 * lines * size >= MOST_ROWS * read
              && (count = in.read(bytes)) > 0;
          read += count) {
        for (int i = 0; i < count; i++) {
          if (bytes[i] == '\n' || bytes[i] == '\r') {
            within = false;
          } else if (!within && bytes[i] != 0) {
            within = true;
            lines++;
          }
        }
      }
      return lines > MOST_ROWS + 1;
    }
  }

  /** Reads the rest of a source, and closes it. */
  static List<Row> rows(Path file, Rows source) throws IOException {
    try (source) {
      Batch batch = new Batch(file);
      List<Row> rows = new ArrayList<>();
      for (Row row; (row = source.next()) != null; ) {
        batch.reserve(row.cells().size());
        rows.add(row);
        batch.checkSize(rows.size());
      }
      return Collections.unmodifiableList(rows);
    }
  }
}
