package io.github.recognitron.io;

import java.io.IOException;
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
