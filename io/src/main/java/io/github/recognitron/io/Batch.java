package io.github.recognitron.io;

import io.github.recognitron.core.internal.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a file into items, within the limits on a table's size. */
final class Batch {
  private final Path file;
  private long values;

  Batch(Path file) {
    this.file = file;
  }

  /** Makes an item from a row. */
  @FunctionalInterface
  interface Parser<T> {
    Item<T> parse(Row row) throws IOException;
  }

  <T> List<Item<T>> read(Rows rows, Parser<T> parser) throws IOException {
    List<Item<T>> items = new ArrayList<>();
    for (Row row; (row = next(rows, items)) != null; ) {
      try {
        items.add(parser.parse(row));
      } catch (IOException e) {
        items.add(Item.failed(Faults.line(file, row.line()), e));
      }
      checkSize(items.size());
    }
    if (items.isEmpty()) {
      throw Faults.problem(file, "it has no rows of data");
    }
    String last = items.get(items.size() - 1).name();
    try {
      refuseTotals(last, Lists.computed(items.size(), i -> items.get(i).label().orElse("")));
    } catch (IOException e) {
      items.set(items.size() - 1, Item.failed(last, e));
    }
    return Collections.unmodifiableList(items);
  }

  /** A spreadsheet's last row of sums would otherwise pass for an example of its own category. */
  static void refuseTotals(String lastRow, List<String> labels) throws IOException {
    String last = labels.get(labels.size() - 1);
    if (last.matches("(?i)(grand )?totals?:?") && Collections.frequency(labels, last) == 1) {
      throw Faults.problem(lastRow, "this looks like a row of totals; remove it");
    }
  }

  /** Damage that hides the rest of the file becomes a last item, and the rows before it stand. */
  private <T> @Nullable Row next(Rows rows, List<Item<T>> items) throws IOException {
    try {
      return rows.next();
    } catch (IOException e) {
      if (items.isEmpty()) {
        throw e;
      }
      items.add(Item.failed(file.toString(), e));
      return null;
    }
  }

  /** Counts values that are about to be stored. */
  void reserve(long count) throws IOException {
    values += count;
    checkSize(0);
  }

  void checkSize(int rows) throws IOException {
    Inputs.checkCancelled();
    if (values > TableFiles.MOST_VALUES) {
      throw Faults.problem(file, "it passes the limit of " + TableFiles.MOST_VALUES + " values");
    }
    if (rows > TableFiles.MOST_ROWS) {
      throw Faults.problem(file, "it passes the limit of " + TableFiles.MOST_ROWS + " rows");
    }
  }
}
