package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads a table of examples in one pass, and then gives each column its role. */
final class TrainingTable {
  private final Table table;
  private final Map<Integer, Role> chosen;
  private final LabelColumn label;
  private final int group;

  /** The positions of the columns that may be learned from, and their cells so far. */
  private final int[] offered;

  private final RawColumn[] raw;
  private final Map<String, String> shared = new HashMap<>();
  private final List<Example<double[]>> rows = new ArrayList<>();
  private final List<double[]> values = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();

  TrainingTable(Table table, ColumnChoices choices) throws IOException {
    this.table = table;
    this.chosen = choices.resolve(table.file(), table.names());
    for (int i = 0; i < table.names().size(); i++) {
      if (isResult(i)) {
        chosen.putIfAbsent(i, Role.LEFT_OUT);
      }
    }
    this.label = LabelColumn.of(table, chosen);
    if (Collections.frequency(chosen.values(), Role.GROUP) > 1) {
      throw Faults.problem(table.file(), "only one column can hold the groups");
    }
    int width = table.names().size();
    this.group =
        IntStream.range(0, width).filter(i -> chosen.get(i) == Role.GROUP).findFirst().orElse(-1);
    this.offered =
        IntStream.range(0, width)
            .filter(i -> i != label.index() && chosen.getOrDefault(i, Role.NUMBER).isInput())
            .toArray();
    this.raw =
        Arrays.stream(offered).mapToObj(i -> new RawColumn(table, i)).toArray(RawColumn[]::new);
  }

  private boolean isResult(int column) {
    return table.names().get(column).startsWith(TableCopy.RESULT);
  }

  VectorTable read() throws IOException {
    readRows();
    Map<Integer, Column> account = new TreeMap<>();
    chosen.forEach(
        (i, role) ->
            account.put(
                i,
                role == Role.GROUP
                    ? Column.of(table.names().get(i), role)
                    : new Column(
                        table.names().get(i),
                        Role.LEFT_OUT,
                        isResult(i) ? "a model wrote it" : "as asked")));
    account.put(label.index(), label.checked(table, labels));
    Bookkeeping bookkeeping = new Bookkeeping(table, labels);
    double[][] cells = values.toArray(new double[0][]);
    List<List<String>> words = new ArrayList<>();
    BitSet inputs = new BitSet();
    for (int k = 0; k < offered.length; k++) {
      RawColumn.Typed typed = judged(k, new ColumnView(cells, k), bookkeeping);
      account.put(offered[k], typed.column());
      if (typed.column().role().isInput()) {
        inputs.set(k);
        words.add(typed.words());
      }
    }
    ColumnRoles roles = new ColumnRoles(List.copyOf(account.values()));
    if (words.isEmpty()) {
      throw Faults.problem(table.file(), "no column is left to learn from; " + roles.describe());
    }
    return new VectorTable(
        Schema.of(roles, words), Collections.unmodifiableList(narrowed(inputs.stream().toArray())));
  }

  /** Returns the examples with only the values at some positions. */
  private List<Example<double[]>> narrowed(int[] positions) {
    values.clear();
    if (positions.length < offered.length) {
      rows.replaceAll(
          row -> {
            double[] kept = new double[positions.length];
            Arrays.setAll(kept, k -> row.input()[positions[k]]);
            return row.withInput(kept);
          });
    }
    return rows;
  }

  private void readRows() throws IOException {
    Batch batch = new Batch(table.file());
    String prefix = table.file().getFileName() + ":";
    Row last = table.sample().get(0);
    for (Row row; (row = table.next()) != null; last = row) {
      batch.reserve(table.names().size());
      table.checkWidth(row);
      String name = text(row, label.index());
      if (name.isEmpty()) {
        throw Faults.problem(table.place(row), "it has no label");
      }
      double[] cells = new double[raw.length];
      for (int k = 0; k < raw.length; k++) {
        cells[k] = raw[k].read(row, rows.size());
      }
      rows.add(new Example<>(cells, name, prefix + row.line(), group < 0 ? "" : text(row, group)));
      values.add(cells);
      labels.add(name);
      batch.checkSize(rows.size());
    }
    Batch.refuseTotals(table.place(last), labels);
  }

  private String text(Row row, int column) {
    return shared.computeIfAbsent(Table.label(row, column), text -> text);
  }

  private RawColumn.Typed judged(int k, ColumnView cells, Bookkeeping bookkeeping)
      throws IOException {
    Inputs.checkCancelled();
    int index = offered[k];
    Role role = chosen.get(index);
    boolean open = role == null || role == Role.CHANNEL;
    RawColumn.Typed typed = raw[k].typed(cells, open && table.isNominal(index) ? Role.WORD : role);
    String reason =
        role == null ? bookkeeping.reason(index, typed, cells, offered.length == 1) : "";
    if (!reason.isEmpty()) {
      Column column = new Column(typed.column().name(), Role.LEFT_OUT, reason);
      return new RawColumn.Typed(column, List.of());
    }
    return role == null && Bookkeeping.isCode(typed, cells) ? raw[k].asCodes(cells) : typed;
  }
}
