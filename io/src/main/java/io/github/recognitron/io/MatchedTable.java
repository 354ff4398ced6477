package io.github.recognitron.io;

import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads a table for a trained model, taking each column for what it was in training. */
final class MatchedTable {
  private final Table table;
  private final Schema schema;

  /** The position of each input column in this table. */
  private final int[] positions;

  private final int label;

  private MatchedTable(Table table, Schema schema, int[] positions, int label) {
    this.table = table;
    this.schema = schema;
    this.positions = positions;
    this.label = label;
  }

  /** Matches columns by name, or by position where either table has no header. */
  static MatchedTable of(Table table, Schema schema, boolean labelled) throws IOException {
    Columns all = new Columns(table.names());
    List<String> missing = schema.names().stream().filter(name -> all.find(name) < 0).toList();
    if (table.hasHeader() && missing.isEmpty()) {
      int[] positions = schema.names().stream().mapToInt(all::find).toArray();
      return new MatchedTable(table, schema, positions, all.find(schema.roles().name(Role.LABEL)));
    }
    if (table.hasHeader() && !missing.stream().allMatch(name -> ColumnNames.position(name) >= 0)) {
      throw Faults.problem(
          table.file(), "it lacks columns that the model was trained on: " + Faults.quote(missing));
    }
    return byPosition(table, schema, labelled);
  }

  /** The table may have every column that training had, or only those that were used. */
  private static MatchedTable byPosition(Table table, Schema schema, boolean labelled)
      throws IOException {
    int inputs = schema.names().size();
    List<Integer> present =
        IntStream.range(0, table.names().size()).filter(i -> !table.isAside(i)).boxed().toList();
    boolean hasLabels = table.hasHeader() ? present.size() > inputs : labelled;
    List<Column> layout = layout(schema);
    layout.removeIf(column -> !hasLabels && column.role() == Role.LABEL);
    if (layout.size() == table.names().size()) {
      present = IntStream.range(0, layout.size()).boxed().toList();
    } else {
      layout.removeIf(column -> !column.role().isInput() && column.role() != Role.LABEL);
    }
    if (layout.size() != present.size()) {
      throw Faults.problem(
          table.file(),
          String.format(
              Locale.ROOT,
              "expected %d columns %s, but it has %d columns%s",
              inputs,
              hasLabels ? "and a label" : "and no label",
              table.names().size(),
              labelled && table.names().size() == inputs
                  ? "; a table with no header is taken to have labels unless you say otherwise"
                  : ""));
    }
    int end = layout.size() - 1;
    if (layout.get(end).role() == Role.LABEL
        && layout.get(0).role() == Role.NUMBER
        && table.isText(present.get(0))) {
      layout.add(0, layout.remove(end));
    }
    int[] positions = new int[inputs];
    int label = -1;
    for (int i = 0, next = 0; i < layout.size(); i++) {
      if (layout.get(i).role().isInput()) {
        positions[next++] = present.get(i);
      } else if (layout.get(i).role() == Role.LABEL) {
        label = present.get(i);
      }
    }
    return new MatchedTable(table, schema, positions, label);
  }

  /** Returns the columns in training's order, with the label last if its place is not known. */
  private static List<Column> layout(Schema schema) {
    List<Column> layout = new ArrayList<>(schema.roles().columns());
    if (layout.stream().allMatch(column -> ColumnNames.position(column.name()) >= 0)) {
      layout.sort(Comparator.comparingInt(column -> ColumnNames.position(column.name())));
    }
    if (schema.roles().names(Role.LABEL).isEmpty()) {
      layout.add(Column.of("", Role.LABEL));
    }
    return layout;
  }

  /**
   * Returns the table's header, or if it has none, the names that the model has for its columns.
   */
  List<String> header() {
    List<String> header = new ArrayList<>(table.names());
    if (table.hasHeader()) {
      IntStream.range(0, header.size()).filter(table::isUnnamed).forEach(i -> header.set(i, ""));
      return header;
    }
    IntStream.range(0, positions.length)
        .forEach(k -> header.set(positions[k], schema.names().get(k)));
    if (label >= 0) {
      header.set(label, schema.roles().names(Role.LABEL).stream().findFirst().orElse("label"));
    }
    return header;
  }

  /** Returns the position in this table of an input column. */
  int position(int column) {
    return positions[column];
  }

  List<Item<double[]>> read() throws IOException {
    return table.items(row -> Item.of(table.file(), row, values(row), Table.label(row, label)));
  }

  double[] values(Row row) throws IOException {
    double[] values = new double[positions.length];
    for (int k = 0; k < values.length; k++) {
      values[k] = value(row, k);
    }
    return values;
  }

  private double value(Row row, int k) throws IOException {
    Column column = schema.inputs().get(k);
    if (column.role() == Role.NUMBER) {
      return table.number(row, positions[k]);
    }
    String cell = row.cell(positions[k]);
    if (column.role() == Role.DATE) {
      double seconds = DateOrder.withReason(column.reason()).seconds(cell);
      if (Double.isNaN(seconds) && !Numbers.isMissing(cell)) {
        throw Faults.problem(
            table.place(row, positions[k]),
            Faults.quote(cell) + " is not a date as in training; write it as 2024-12-31");
      }
      return seconds;
    }
    int code = schema.code(k, Names.composed(cell));
    if (code != Schema.UNSEEN) {
      return code;
    }
    if (Numbers.isNumber(cell)) {
      return schema.code(k, Schema.text(table.number(row, positions[k])));
    }
    return Numbers.isMissing(cell) ? Double.NaN : code;
  }
}
