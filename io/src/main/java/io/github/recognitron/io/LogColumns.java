package io.github.recognitron.io;

import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Judges the role of each column of a log, by its values in the first rows and by its name. */
final class LogColumns {
  private static final Pattern LABEL =
      Pattern.compile("(?i)(label|class|target|category|activity|gesture|state)([_ ]?(id|name))?");

  /** A column is no channel only if this share of the training files agree. */
  private static final double AGREEMENT = 0.8;

  private final Table table;
  private final List<Trend> trends;
  private final List<Column> columns = new ArrayList<>();
  private final Map<Integer, Role> fixed;

  private LogColumns(Table table, Map<Integer, Role> fixed) {
    this.table = table;
    this.fixed = fixed;
    this.trends =
        IntStream.range(0, table.names().size()).mapToObj(i -> Trend.of(table, i)).toList();
    for (int i = 0; i < trends.size(); i++) {
      Role role = fixed.getOrDefault(i, Role.CHANNEL);
      columns.add(new Column(table.names().get(i), role, role == Role.LEFT_OUT ? "as asked" : ""));
    }
  }

  /**
   * Returns a role for every column.
   *
   * @param fixed the roles, by position, that are already known
   */
  static List<Column> judge(Path file, Table table, Map<Integer, Role> fixed) throws IOException {
    LogColumns judged = new LogColumns(table, fixed);
    if (judged.columns.size() > 1) {
      judged.findLabel();
      judged.findClocks(file);
      judged.open().forEach(judged::setAside);
    }
    return judged.columns;
  }

  /**
   * Judges a log that is one example. Its label is its folder's name, so a state or a target that
   * changes within it is something that was recorded.
   */
  static List<Column> judgeExample(Path file, Table table, Map<Integer, Role> fixed)
      throws IOException {
    Map<Integer, Role> roles = new HashMap<>(fixed);
    for (int i = 0; i < table.names().size(); i++) {
      if (table.names().get(i).matches("(?i)state|target") && !Trend.of(table, i).isConstant()) {
        roles.putIfAbsent(i, Role.CHANNEL);
      }
    }
    return judge(file, table, roles);
  }

  /** Returns the first file's account, but keeps as channels the columns that others measure in. */
  static List<Column> agreed(List<List<Column>> files) {
    Map<String, List<Column>> byName =
        files.stream().flatMap(List::stream).collect(Collectors.groupingBy(Column::name));
    return files.get(0).stream()
        .map(
            first -> {
              List<Column> all = byName.getOrDefault(first.name(), List.of());
              List<Column> others = all.stream().filter(c -> c.role() != Role.CHANNEL).toList();
              return others.size() >= AGREEMENT * all.size()
                  ? others.get(0)
                  : Column.of(first.name(), Role.CHANNEL);
            })
        .toList();
  }

  /** Returns the columns that nothing has yet claimed. */
  private List<Integer> open() {
    return IntStream.range(0, columns.size())
        .filter(i -> !fixed.containsKey(i) && columns.get(i).role() == Role.CHANNEL)
        .boxed()
        .toList();
  }

  private void set(int column, Role role, String reason) {
    columns.set(column, new Column(table.names().get(column), role, reason));
  }

  private void findLabel() {
    if (!fixed.containsValue(Role.LABEL)) {
      open().stream()
          .filter(i -> LABEL.matcher(table.names().get(i)).matches() && holdsLabels(i))
          .min(Comparator.comparing(i -> !table.names().get(i).equalsIgnoreCase("label")))
          .ifPresent(i -> set(i, Role.LABEL, ""));
    }
  }

  /** Labels that are numbers are whole and come in runs, unlike a measurement called "target". */
  private boolean holdsLabels(int column) {
    double[] values = trends.get(column).values();
    long changes =
        IntStream.range(1, values.length).filter(i -> values[i] != values[i - 1]).count();
    return table.names().get(column).equalsIgnoreCase("label")
        || (trends.get(column).isWhole() && 4 * changes <= values.length);
  }

  private void findClocks(Path file) throws IOException {
    int clock =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).role() == Role.CLOCK)
            .findFirst()
            .orElse(-1);
    if (clock < 0) {
      clock = open().stream().filter(this::isClock).max(preference()).orElse(-1);
      if (clock < 0 || !isNamed(clock)) {
        refuseBackwards(file);
      }
      if (clock < 0 || (!isNamed(clock) && !hasChannelBeside(clock))) {
        return;
      }
      set(clock, Role.CLOCK, "");
    }
    for (int i : open()) {
      Trend trend = trends.get(i);
      if (!hasChannelBeside(i) || (!isNamed(i) && isMeasured(i))) {
        continue;
      }
      if (trend.counts() && (isNamed(i) || trend.isSteady(0))) {
        set(i, Role.LEFT_OUT, "it counts the rows");
      } else if (TimeNames.isField(table.names().get(i)) && trend.goesRound()) {
        set(i, Role.LEFT_OUT, "a part of the time");
      } else if ((isNamed(i) && trend.rises())
          || trend.epochUnit() > 0
          || trend.keepsPaceWith(trends.get(clock))) {
        set(i, Role.LEFT_OUT, "a second clock");
      }
    }
  }

  private boolean hasChannelBeside(int column) {
    return IntStream.range(0, columns.size())
        .anyMatch(i -> i != column && columns.get(i).role() == Role.CHANNEL && !table.isText(i));
  }

  private boolean isNamed(int column) {
    return trends.get(column).dated()
        || TimeNames.isTime(table, column)
        || (trends.get(column).isWhole() && TimeNames.isCount(table.names().get(column)));
  }

  /** A measurement may rise as steadily as a clock, but does not read as a time since 1970. */
  private boolean isMeasured(int column) {
    return TimeNames.isMeasured(table, column) && trends.get(column).epochUnit() == 0;
  }

  /** With no help from its name, a column must be the steadier the less it looks like a clock. */
  private boolean isClock(int column) {
    Trend trend = trends.get(column);
    if (isNamed(column)) {
      boolean timeless = !trend.dated() && !TimeNames.isTime(table, column);
      return timeless ? trend.counts() : trend.rises() || table.sample().size() == 1;
    }
    return trend.epochUnit() > 0
        || (!isMeasured(column)
            && (column == 0
                ? trend.isSteady(0.2) || trend.isStraight()
                : trend.isSteady(trend.isWhole() ? 0.2 : 1e-3)));
  }

  /** The best clock tells the time and does not merely count, finely, in numbers, and early on. */
  private Comparator<Integer> preference() {
    return Comparator.<Integer, Boolean>comparing(
            i ->
                trends.get(i).dated()
                    || TimeNames.isTime(table, i)
                    || trends.get(i).epochUnit() > 0)
        .thenComparing(i -> !trends.get(i).counts() || TimeNames.unit(table, i) > 0)
        .thenComparing(i -> trends.get(i).advances())
        .thenComparing(i -> !trends.get(i).dated())
        .thenComparing(i -> -i);
  }

  private void refuseBackwards(Path file) throws IOException {
    for (int i : open()) {
      Trend trend = trends.get(i);
      if (trend.falls()
          && (trend.dated() || (TimeNames.isTime(table, i) && table.names().get(i).length() > 1))) {
        throw Faults.problem(
            file,
            table.describe(i)
                + " runs backwards; put the oldest row first, or name the column as a channel");
      }
    }
  }

  private void setAside(int column) {
    Trend trend = trends.get(column);
    if (table.isText(column)) {
      set(column, Role.LEFT_OUT, "not numbers");
    } else if (table.isFiller(column) && (trend.values().length == 0 || trend.counts())) {
      set(column, Role.LEFT_OUT, "a margin");
    } else if (table.isAside(column) && (trend.isConstant() || trend.counts())) {
      set(column, Role.LEFT_OUT, "an id or a note");
    } else if (trend.isConstant()
        && TimeNames.isTime(table, column)
        && trend.values().length > 0
        && trend.values()[0] > 9e8) {
      set(column, Role.LEFT_OUT, "a date");
    }
  }
}
