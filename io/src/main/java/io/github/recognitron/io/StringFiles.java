package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads strings of symbols, which may be empty, from a table. */
public final class StringFiles {
  private static final Set<String> STRING_NAMES = Set.of("string", "sequence", "text");
  private static final int LONGEST_TITLE = 20;

  private StringFiles() {}

  /** Reads a table with the columns {@code label} and {@code string}, in any order. */
  public static List<Example<String>> labelled(Path file) throws IOException {
    List<Row> rows = rows(file);
    int header = header(rows);
    if (header < 0 || column(rows.get(header), Table::isLabelName) < 0) {
      throw Faults.problem(file, "expected a header with the columns 'label' and 'string'");
    }
    return Item.examples(items(file, rows, true));
  }

  /**
   * Reads an item for each row of a table with a {@code string} column, or of one with no header.
   *
   * @param labelled whether a table with no header has a label before each string
   */
  public static List<Item<String>> items(Path file, boolean labelled) throws IOException {
    return items(file, rows(file), labelled);
  }

  private static List<Item<String>> items(Path file, List<Row> rows, boolean labelled)
      throws IOException {
    int top = header(rows);
    Row header =
        top >= 0
            ? rows.get(top)
            : new Row(0, labelled ? List.of("label", "string") : List.of("string"));
    int string = column(header, StringFiles::isStringName);
    int label = column(header, Table::isLabelName);
    int width = header.extent();
    Iterator<Row> data = rows.listIterator(top + 1);
    return new Batch(file)
        .read(
            () -> data.hasNext() ? data.next() : null,
            (name, row) -> {
              if (row.cells().size() < width || row.extent() > width) {
                throw Faults.problem(
                    name,
                    "expected the cells "
                        + Faults.quote(header.cells().subList(0, width))
                        + ", but found "
                        + Faults.quote(row.cells()));
              }
              return Item.of(name, Names.composed(row.cell(string)), Table.label(row, label));
            });
  }

  /** Strings may hold any separator but a tab, so only a header or .csv can vouch for another. */
  private static List<Row> rows(Path file) throws IOException {
    return TableFiles.rows(
        file,
        Delimited.open(
            file,
            start -> {
              String top = start.lines().limit(LONGEST_TITLE).collect(Collectors.joining("\n"));
              for (char separator : Delimited.SEPARATORS) {
                List<Row> rows = Delimited.preview(file, top, separator);
                if (header(rows) >= 0 && rows.get(header(rows)).extent() > 1) {
                  return separator;
                }
              }
              return Folders.extension(file).equals("csv") ? ',' : '\t';
            }));
  }

  /** Returns the position of the header, or -1. Only one with both names may follow a title. */
  private static int header(List<Row> rows) {
    for (int i = 0; i < Math.min(rows.size(), LONGEST_TITLE); i++) {
      Row row = rows.get(i);
      if (column(row, StringFiles::isStringName) >= 0 && column(row, Table::isLabelName) >= 0) {
        return i;
      }
    }
    return !rows.isEmpty() && column(rows.get(0), "string"::equalsIgnoreCase) >= 0 ? 0 : -1;
  }

  /** The names that this format is documented with win over their synonyms. */
  private static int column(Row header, Predicate<String> isName) {
    int found = -1;
    for (int i = 0; i < header.cells().size(); i++) {
      String name = header.cell(i);
      if (isName.test(name) && (found < 0 || name.matches("(?i)label|string"))) {
        found = i;
      }
    }
    return found;
  }

  private static boolean isStringName(String name) {
    return STRING_NAMES.contains(name.toLowerCase(Locale.ROOT));
  }
}
