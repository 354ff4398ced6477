package io.github.recognitron.io;

import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where a log's clock, channels and labels are.
 *
 * @param columns every column of this file, with its role
 * @param channels their positions, in the model's order
 * @param remark what the user should know of how they were matched; empty if nothing
 */
record LogPlan(List<Column> columns, List<Integer> channels, String remark) {
  /** Follows the account of training where there is one, and judges the other columns afresh. */
  static LogPlan of(Path file, Table table, ColumnRoles taught, Map<Integer, Role> chosen)
      throws IOException {
    List<String> wanted = taught.names(Role.CHANNEL);
    Columns all = new Columns(table.names());
    List<String> missing = wanted.stream().filter(name -> all.find(name) < 0).toList();
    boolean named = table.hasHeader() && wanted.stream().anyMatch(n -> ColumnNames.position(n) < 0);
    if (named && !missing.isEmpty() && missing.size() < wanted.size()) {
      throw lacking(file, missing);
    }
    boolean byName = named && missing.isEmpty();
    boolean byPlace = !table.hasHeader() && taught.columns().size() == table.names().size();
    Map<Integer, Role> fixed = new HashMap<>(chosen);
    Map<Integer, String> reasons = new HashMap<>();
    for (int i = 0; i < taught.columns().size() && (byName || byPlace); i++) {
      Column column = taught.columns().get(i);
      int at = byName ? all.find(column.name()) : i;
      boolean overruled = column.role() != Role.CHANNEL && chosen.containsValue(column.role());
      if (at >= 0 && !overruled && fixed.putIfAbsent(at, column.role()) == null) {
        reasons.put(at, column.reason());
      }
    }
    if (!byPlace && !table.hasHeader() && wanted.size() == table.names().size()) {
      IntStream.range(0, wanted.size()).forEach(i -> fixed.putIfAbsent(i, Role.CHANNEL));
    }
    List<Column> columns = LogColumns.judge(file, table, fixed);
    reasons.forEach(
        (i, reason) ->
            columns.set(i, new Column(table.names().get(i), columns.get(i).role(), reason)));
    List<Integer> found = positions(columns, Role.CHANNEL);
    if (byName) {
      List<Integer> channels = wanted.stream().map(all::find).toList();
      List<String> unused =
          found.stream().filter(i -> !channels.contains(i)).map(table.names()::get).toList();
      return new LogPlan(
          columns, channels, unused.isEmpty() ? "" : "it also has " + Faults.quote(unused));
    }
    if (found.isEmpty()) {
      throw Faults.problem(file, "it has no column of values, only " + Faults.quote(table.names()));
    }
    if (!wanted.isEmpty() && found.size() != wanted.size()) {
      throw named
          ? lacking(file, missing)
          : Faults.problem(file, "it has " + found.size() + " channels, not " + wanted.size());
    }
    List<String> names = found.stream().map(table.names()::get).toList();
    return new LogPlan(
        columns,
        found,
        named
            ? "its channels " + Faults.quote(names) + " are taken for " + Faults.quote(wanted)
            : "");
  }

  private static IOException lacking(Path file, List<String> missing) {
    return Faults.problem(file, "it lacks the channels " + Faults.quote(missing));
  }

  private static List<Integer> positions(List<Column> columns, Role role) {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).role() == role)
        .boxed()
        .toList();
  }

  /** Returns the position of the column with a role, or -1. */
  int position(Role role) {
    return positions(columns, role).stream().findFirst().orElse(-1);
  }

  /** Tells whether the file has measurements that are not among the channels. */
  boolean leavesChannels() {
    return positions(columns, Role.CHANNEL).size() > channels.size();
  }
}
