package io.github.recognitron.io;

import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads rows of numbers, words and dates, with empty cells, from CSV, TSV and ARFF files. */
public final class VectorFiles {
  private VectorFiles() {}

  /** Reads examples, choosing each column's role by its values and its name. */
  public static VectorTable labelled(Path file) throws IOException {
    return labelled(file, ColumnChoices.NONE);
  }

  /** Reads examples. Fails at the first bad row, and where a column's role is in doubt. */
  public static VectorTable labelled(Path file, ColumnChoices choices) throws IOException {
    try (Table table = Table.open(file, List.of())) {
      return new TrainingTable(table, choices).read();
    }
  }

  /**
   * Reads rows for a trained model, an item for each. Columns are matched by name, in any order and
   * letter case, and others are passed over. Where either table has no header, they go by position.
   *
   * @param schema the model's
   * @param labelled whether a table with no header has a column of labels
   */
  public static List<Item<double[]>> items(Path file, Schema schema, boolean labelled)
      throws IOException {
    try (Table table = Table.open(file, schema.names())) {
      return MatchedTable.of(table, schema, labelled).read();
    }
  }
}
