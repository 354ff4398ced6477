package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads rows of numbers from CSV, TSV and ARFF files. Every value that it returns is finite. */
public final class VectorFiles {
  private VectorFiles() {}

  /** Reads examples whose label is in the column called {@code label}, or else in the last. */
  public static VectorTable labelled(Path file) throws IOException {
    return labelled(file, null, Set.of());
  }

  /**
   * Reads examples, and fails at the first bad row. Columns of ids, names and notes are left out.
   *
   * @param labelColumn its name or its number from 1; null for the default
   * @param ignored the names or numbers of more columns to leave out
   */
  public static VectorTable labelled(Path file, @Nullable String labelColumn, Set<String> ignored)
      throws IOException {
    try (Table table = Table.open(file, List.of())) {
      List<String> names = table.names();
      Columns all = new Columns(names);
      Set<Integer> unwanted = new HashSet<>();
      for (String name : new TreeSet<>(ignored)) {
        unwanted.add(all.chosen(file, name));
      }
      int label = labelColumn == null ? all.find("label") : all.chosen(file, labelColumn);
      for (int i = names.size() - 1; i >= 0 && label < 0; i--) {
        label = unwanted.contains(i) ? -1 : i;
      }
      List<Integer> features = new ArrayList<>();
      List<String> leftOut = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        if (i == label) {
          continue;
        }
        if (unwanted.contains(i) || table.isAside(i)) {
          leftOut.add(names.get(i));
        } else if (table.isText(i)) {
          throw Faults.problem(
              file,
              table.describe(i)
                  + " holds text, not numbers; name it as the label, leave it out, or turn it into"
                  + " numbers");
        } else {
          features.add(i);
        }
      }
      if (features.isEmpty()) {
        throw Faults.problem(file, "expected at least one column of numbers beside the label");
      }
      return new VectorTable(
          features.stream().map(names::get).toList(),
          names.get(label),
          List.copyOf(leftOut),
          Item.examples(read(file, table, features, label)));
    }
  }

  /**
   * Reads rows for a trained model, an item for each. Columns are matched by name, in any order and
   * letter case, and others are passed over. Where either table has no header, they go by position.
   *
   * @param columns the {@link VectorTable#columns} of the training data
   * @param labelColumn its {@link VectorTable#labelColumn}, which this file may lack
   * @param labelled whether a table with no header has a column of labels
   */
  public static List<Item<double[]>> items(
      Path file, List<String> columns, String labelColumn, boolean labelled) throws IOException {
    try (Table table = Table.open(file, columns)) {
      Columns all = new Columns(table.names());
      List<String> missing = columns.stream().filter(name -> all.find(name) < 0).toList();
      if (table.hasHeader() && missing.isEmpty()) {
        return read(file, table, columns.stream().map(all::find).toList(), all.find(labelColumn));
      }
      if (table.hasHeader() && !missing.stream().allMatch(name -> Columns.position(name) >= 0)) {
        throw Faults.problem(
            file, "it lacks columns that the model was trained on: " + Faults.quote(missing));
      }
      List<Integer> used = new ArrayList<>();
      for (int i = 0; i < table.names().size(); i++) {
        if (!table.isAside(i)) {
          used.add(i);
        }
      }
      boolean hasLabels = table.hasHeader() ? used.size() > columns.size() : labelled;
      int label = hasLabels ? takeLabel(table, used, columns, labelColumn) : -1;
      if (used.size() != columns.size() || (hasLabels && label < 0)) {
        throw Faults.problem(
            file,
            "expected "
                + columns.size()
                + (hasLabels ? " columns of numbers and a label" : " columns of numbers only")
                + ", but it has "
                + table.names().size()
                + " columns"
                + (labelled && table.names().size() == columns.size()
                    ? "; a table with no header is taken to have labels unless you say otherwise"
                    : ""));
      }
      return read(file, table, used, label);
    }
  }

  /** Removes the label from the columns in use: where it was in training, if known, or last. */
  private static int takeLabel(
      Table table, List<Integer> used, List<String> columns, String labelColumn) {
    if (used.isEmpty()) {
      return -1;
    }
    int trained = Columns.position(labelColumn);
    if (trained >= 0 && used.size() == columns.size() + 1) {
      return used.remove((int) columns.stream().filter(c -> Columns.position(c) < trained).count());
    }
    return used.remove(table.isText(used.get(0)) ? 0 : used.size() - 1);
  }

  private static List<Item<double[]>> read(
      Path file, Table table, List<Integer> features, int label) throws IOException {
    int[] columns = features.stream().mapToInt(Integer::intValue).toArray();
    Batch batch = new Batch(file);
    return batch.read(
        table,
        (name, row) -> {
          batch.reserve(table.names().size());
          table.checkWidth(name, row);
          double[] values = new double[columns.length];
          for (int i = 0; i < values.length; i++) {
            values[i] = table.number(name, row, columns[i]);
            if (Double.isNaN(values[i])) {
              throw Faults.problem(name, table.describe(columns[i]) + " has no value");
            }
          }
          return Item.of(name, values, Table.label(row, label));
        });
  }
}
