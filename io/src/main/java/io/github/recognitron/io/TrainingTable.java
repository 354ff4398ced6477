package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final List<String> groups = new ArrayList<>();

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
    List<Example<double[]>> rows = Item.examples(table.items(this::item));
    List<String> labels = Lists.computed(rows.size(), i -> rows.get(i).label());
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
    List<List<String>> words = new ArrayList<>();
    for (int k = 0; k < offered.length; k++) {
      RawColumn.Typed typed = judged(k, rows, bookkeeping);
      account.put(offered[k], typed.column());
      if (typed.column().role().isInput()) {
        for (int i = 0; i < rows.size(); i++) {
          rows.get(i).input()[words.size()] = typed.values()[i];
        }
        words.add(typed.words());
      }
    }
    ColumnRoles roles = new ColumnRoles(List.copyOf(account.values()));
    if (words.isEmpty()) {
      throw Faults.problem(table.file(), "no column is left to learn from; " + roles.describe());
    }
    List<Example<double[]>> examples = new ArrayList<>(rows.size());
    for (Example<double[]> row : rows) {
      double[] values = row.input();
      values = words.size() == values.length ? values : Arrays.copyOf(values, words.size());
      examples.add(new Example<>(values, row.label(), row.name(), groups.get(examples.size())));
    }
    return new VectorTable(Schema.of(roles, words), Collections.unmodifiableList(examples));
  }

  private Item<double[]> item(String place, Row row) {
    double[] values = new double[raw.length];
    for (int k = 0; k < raw.length; k++) {
      values[k] = raw[k].read(place, row, groups.size());
    }
    groups.add(text(row, group));
    return Item.of(place, values, text(row, label.index()));
  }

  private String text(Row row, int column) {
    return shared.computeIfAbsent(Table.label(row, column), text -> text);
  }

  private RawColumn.Typed judged(int k, List<Example<double[]>> rows, Bookkeeping bookkeeping)
      throws IOException {
    Inputs.checkCancelled();
    int index = offered[k];
    Role role = chosen.get(index);
    boolean open = role == null || role == Role.CHANNEL;
    RawColumn.Typed typed =
        raw[k].typed(cells(rows, k), open && table.isNominal(index) ? Role.WORD : role);
    String reason = role == null ? bookkeeping.reason(index, typed, offered.length == 1) : "";
    if (!reason.isEmpty()) {
      Column column = new Column(typed.column().name(), Role.LEFT_OUT, reason);
      return new RawColumn.Typed(column, List.of(), typed.values());
    }
    return role == null && Bookkeeping.isCode(typed)
        ? raw[k].typed(cells(rows, k), Role.WORD)
        : typed;
  }

  private static double[] cells(List<Example<double[]>> rows, int column) {
    return rows.stream().mapToDouble(row -> row.input()[column]).toArray();
  }
}
