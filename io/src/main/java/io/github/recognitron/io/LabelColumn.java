package io.github.recognitron.io;

import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The column of a training table that holds the labels.
 *
 * @param reason how it was found; empty if the user named it
 */
record LabelColumn(int index, String reason) {
  private static final String BY_NAME = "by its name";
  private static final String BY_PLACE = "the last column";
  private static final int FEWEST_MEASUREMENTS = 10;

  /** Takes the user's choice, or else a column named for labels, or else the last. */
  static LabelColumn of(Table table, Map<Integer, Role> chosen) throws IOException {
    List<Integer> given =
        chosen.keySet().stream().filter(i -> chosen.get(i) == Role.LABEL).toList();
    if (given.size() > 1) {
      throw Faults.problem(table.file(), "only one column can hold the labels");
    }
    if (!given.isEmpty()) {
      return new LabelColumn(given.get(0), "");
    }
    List<Integer> free =
        IntStream.range(0, table.names().size())
            .filter(i -> !chosen.containsKey(i))
            .boxed()
            .toList();
    if (free.isEmpty()) {
      throw Faults.problem(table.file(), "no column is left for the labels");
    }
    int last = last(table, free);
    List<Integer> named = named(table, free, List.of("label"));
    named = named.isEmpty() ? named(table, free, List.of("class", "target")) : named;
    boolean lastWillDo = !isMeasurement(sampled(table, last), false);
    named = named.isEmpty() && !lastWillDo ? named(table, free, List.of("category")) : named;
    if (named.isEmpty() && lastWillDo && hasRival(table, free.get(0), last)) {
      throw undecided(table, free.get(0), last);
    }
    if (named.isEmpty() || named.contains(last)) {
      return new LabelColumn(
          last, ColumnNames.isLabel(table.names().get(last)) ? BY_NAME : BY_PLACE);
    }
    int first = named.get(0);
    // Amid the features, "class" may be a passenger's or a vehicle's.
    boolean doubtful =
        lastWillDo
            && table.names().get(first).equalsIgnoreCase("class")
            && free.stream().anyMatch(i -> i < first && !table.isAside(i));
    if (named.size() > 1 || doubtful) {
      throw undecided(table, first, named.size() > 1 ? named.get(1) : last);
    }
    return new LabelColumn(first, BY_NAME);
  }

  private static IOException undecided(Table table, int one, int other) {
    return Faults.problem(
        table.file(),
        String.format(
            Locale.ROOT,
            "the labels may be in %s or in %s; name one with --label",
            table.describe(one),
            table.describe(other)));
  }

  /**
   * Tells whether the first column looks more like labels than the last, which holds many numbers
   * that do not start where those of classes do: ages, say.
   */
  private static boolean hasRival(Table table, int first, int last) {
    double[] numbers = Arrays.stream(Trend.of(table, last).values()).distinct().toArray();
    return !ColumnNames.isLabel(table.names().get(last))
        && numbers.length > FEWEST_MEASUREMENTS
        && Arrays.stream(numbers).allMatch(number -> number > 2)
        && 2 * sampled(table, first).stream().distinct().count() < numbers.length;
  }

  /** Passes over margins, and ids and notes that do not repeat. */
  private static int last(Table table, List<Integer> free) {
    for (int k = free.size() - 1; k > 0; k--) {
      List<String> cells = sampled(table, free.get(k));
      if (!table.isAside(free.get(k)) || 2 * cells.stream().distinct().count() < cells.size()) {
        return free.get(k);
      }
    }
    return free.get(0);
  }

  static List<String> sampled(Table table, int column) {
    return table.sample().stream().map(row -> row.cell(column)).filter(c -> !c.isEmpty()).toList();
  }

  private static List<Integer> named(Table table, List<Integer> free, List<String> names) {
    return free.stream()
        .filter(i -> names.contains(table.names().get(i).toLowerCase(Locale.ROOT)))
        .toList();
  }

  /** Whole numbers may name one example each, where the header says that they are labels. */
  static boolean isMeasurement(List<String> cells, boolean named) {
    Set<String> distinct = new HashSet<>(cells);
    if (!distinct.stream().allMatch(cell -> Numbers.isNumber(cell) || Numbers.isMissing(cell))) {
      return distinct.size() > FEWEST_MEASUREMENTS && distinct.stream().allMatch(Dates::matches);
    }
    boolean scattered = 2 * distinct.size() > cells.size();
    return distinct.stream().anyMatch(LabelColumn::isFraction)
        ? distinct.size() > (scattered ? 3 : 2 * FEWEST_MEASUREMENTS)
        : !named && scattered && distinct.size() > FEWEST_MEASUREMENTS;
  }

  /** NumPy and the UCR archive write the label 12 as 1.200e+01. */
  private static boolean isFraction(String cell) {
    return cell.matches("[-+]?\\d\\.\\d+[eE][-+]?\\d+")
        ? Double.parseDouble(cell) % 1 != 0
        : cell.matches(".*[.,]\\d*[1-9].*");
  }

  /** Returns the column's entry in the account. Fails if it was guessed, and is a measurement. */
  Column checked(Table table, List<String> labels) throws IOException {
    if (!reason.isEmpty() && isMeasurement(labels, reason.equals(BY_NAME))) {
      throw Faults.problem(
          table.file(),
          table.describe(index)
              + " holds measurements rather than labels: "
              + labels.stream().distinct().count()
              + " different values in "
              + labels.size()
              + " rows; name the column of labels with --label");
    }
    return new Column(table.names().get(index), Role.LABEL, reason.equals(BY_NAME) ? "" : reason);
  }
}
