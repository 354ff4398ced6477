package io.github.recognitron.io;

import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Tables with a series in each row: the UCR archive's form, and ARFF. */
final class SeriesRows {
  /** Ids and dates stand before the values. Further in, a rising column is a value like any. */
  private static final int LEADING = 3;

  /** A table's series, and what its other columns were taken for. */
  record Read(List<Item<double[][]>> items, ColumnRoles columns) {}

  private final Path file;
  private final boolean arff;
  private final Table table;
  private final Batch batch;
  private final Map<Integer, Column> aside = new TreeMap<>();
  private final BitSet skipped = new BitSet();
  private int label = -1;
  private int relational = -1;

  private SeriesRows(Path file, Table table) {
    this.file = file;
    this.arff = Arff.matches(file);
    this.table = table;
    this.batch = new Batch(file);
  }

  /** Reads every row; {@code labelled} says whether rows with no header start with a label. */
  static Read read(Path file, boolean labelled, LogFiles reader) throws IOException {
    try (Table table = Table.open(file, List.of())) {
      SeriesRows rows = new SeriesRows(file, table);
      Map<Integer, Role> chosen = new HashMap<>(reader.choices().resolve(file, table.names()));
      Columns all = new Columns(table.names());
      for (Column taught : reader.taught().columns().columns()) {
        if (table.hasHeader() && all.find(taught.name()) >= 0) {
          chosen.putIfAbsent(all.find(taught.name()), taught.role());
        }
      }
      rows.findLabel(labelled, chosen);
      rows.setAside(chosen);
      rows.aside.keySet().forEach(rows.skipped::set);
      List<Column> kept =
          chosen.keySet().stream()
              .filter(i -> chosen.get(i) == Role.CHANNEL)
              .map(i -> new Column(table.names().get(i), Role.NUMBER, "kept as a value"))
              .toList();
      return new Read(
          rows.batch.read(table, rows::parse),
          new ColumnRoles(Lists.joined(List.of(List.copyOf(rows.aside.values()), kept))));
    }
  }

  private void findLabel(boolean labelled, Map<Integer, Role> chosen) throws IOException {
    List<String> names = table.names();
    if (arff) {
      try (Arff header = Arff.open(file)) {
        label = header.lastNominal();
        relational = header.relational();
      }
    }
    int named = first(i -> chosen.get(i) == Role.LABEL);
    label = named >= 0 ? named : label >= 0 ? label : first(i -> ColumnNames.isLabel(names.get(i)));
    if (label < 0 && !arff) {
      label = table.hasHeader() ? labelsInWords() : labelled ? 0 : -1;
      label = label < 0 && table.hasHeader() && labelled && table.isText(0) ? 0 : label;
      if (label < 0 && labelled) {
        throw Faults.problem(
            file,
            "its header names no 'label' column; if it holds one series with a row for each time,"
                + " name the file .csv");
      }
    }
    if (label == 0
        && named < 0
        && !table.hasHeader()
        && LabelColumn.isMeasurement(LabelColumn.sampled(table, 0), true)) {
      throw Faults.problem(
          file,
          "its rows start with measurements rather than labels; to train or evaluate, put a label"
              + " first, and to recognise, say --no-labels");
    }
    if (label >= 0) {
      aside.put(label, Column.of(names.get(label), Role.LABEL));
    }
  }

  /** Returns the first column of text whose cells repeat, or else the first; or -1. */
  private int labelsInWords() {
    return IntStream.range(0, table.names().size())
        .filter(i -> table.isText(i) && !table.isAside(i))
        .boxed()
        .min(Comparator.comparing(i -> isRepeated(i) ? 0 : 1))
        .orElse(-1);
  }

  private boolean isRepeated(int column) {
    List<String> cells = LabelColumn.sampled(table, column);
    return cells.stream().distinct().count() < cells.size();
  }

  private int first(IntPredicate test) {
    return IntStream.range(0, table.names().size()).filter(test).findFirst().orElse(-1);
  }

  private void setAside(Map<Integer, Role> chosen) {
    for (int i = 0; i < table.names().size(); i++) {
      Role role = chosen.get(i);
      String reason = role == null ? reason(i) : role.isInput() ? "" : "as asked";
      if (i != label && i != relational && !reason.isEmpty()) {
        aside.put(i, new Column(table.names().get(i), Role.LEFT_OUT, reason));
      }
    }
  }

  private String reason(int column) {
    if (table.hasHeader() && !table.isUnnamed(column) && table.isText(column)) {
      return "not numbers";
    }
    boolean id =
        table.hasHeader() && (column == 0 || !table.isUnnamed(column)) && table.isAside(column);
    if (!id && column >= LEADING) {
      return "";
    }
    Trend trend = Trend.of(table, column);
    if ((id || isNamedApart(column)) && trend.isWhole()) {
      return "an id or a note";
    }
    if (trend.counts() && trend.isSteady(0)) {
      return "it counts the rows";
    }
    return table.hasHeader() && trend.epochUnit() > 0 && TimeNames.isTime(table, column)
        ? "a date"
        : "";
  }

  /** Tells whether the values are numbered, as in v1, v2, v3, and this column is not among them. */
  private boolean isNamedApart(int column) {
    List<String> stems =
        table.names().stream()
            .limit(LEADING + 2)
            .map(name -> name.replaceAll("[-\\d.,]+", "#"))
            .toList();
    return table.hasHeader()
        && stems.size() == LEADING + 2
        && stems.get(LEADING).equals(stems.get(LEADING + 1))
        && !stems.get(column).contains("#");
  }

  private Item<double[][]> parse(Row row) throws IOException {
    String name = table.place(row);
    // Rows may differ in length, unless the label comes after the values.
    if (label >= LEADING || label == table.names().size() - 1 || arff) {
      table.checkWidth(row);
    }
    if (label == 0 && row.extent() == 1) {
      throw Faults.problem(name, "it has a label but no values; if it is a title, remove it");
    }
    List<double[]> channels = new ArrayList<>();
    if (relational >= 0) {
      // As in the UEA archive, each line of a relational value is a channel.
      for (String channel : Series.split(name, row.cell(relational), '\n')) {
        channels.add(Series.parse(name, channel, channels.size(), batch));
      }
    } else {
      batch.reserve(row.extent());
      double[] values = new double[row.extent()];
      int length = 0;
      for (int i = 0; i < values.length; i++) {
        if (!skipped.get(i)) {
          values[length++] = table.number(row, i);
        }
      }
      channels.add(Arrays.copyOf(values, length));
    }
    return Item.of(name, Series.joined(name, channels, batch), Table.label(row, label));
  }
}
