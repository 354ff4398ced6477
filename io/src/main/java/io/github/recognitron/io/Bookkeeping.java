package io.github.recognitron.io;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the columns of a training table that describe the file rather than its examples. Where rows
 * are sorted by label, such a column predicts every label in training and none afterwards. A name
 * alone never condemns a column of numbers: its values must agree.
 */
final class Bookkeeping {
  private static final Pattern COUNTER =
      Pattern.compile(
          "(?i)#|index|idx|row(.?(num(ber)?|no|name)s?)?|n[or]\\.?|serial(.?(num(ber)?|no))?\\.?|unnamed: 0.*");
  private static final Pattern CLOCK =
      Pattern.compile("(?i)t|.*(time|stamp|date|epoch|elapsed|millis).*");

  private static final Pattern REMARK =
      Pattern.compile("(?i)(.*[_ .-])?(notes|remarks?|comments?)");

  /** Fewer rows than this may fall into any pattern by chance. */
  private static final int FEWEST_ROWS = 10;

  /** So many first values show most columns to be neither a count nor a clock. */
  private static final int GLANCE = 500;

  private static final double NEARLY_ALL = 0.9;
  private static final double FEW_CHANGES = 0.4;

  private final Table table;
  private final boolean sortedByLabel;

  Bookkeeping(Table table, List<String> labels) {
    this.table = table;
    this.sortedByLabel = labels.size() >= 2 * FEWEST_ROWS && isSorted(labels);
  }

  /** Tells whether the label changes far less often from row to row than it would by chance. */
  private static boolean isSorted(List<String> labels) {
    int rows = labels.size();
    long changes =
        IntStream.range(1, rows)
            .filter(row -> !labels.get(row).equals(labels.get(row - 1)))
            .count();
    return changes < FEW_CHANGES * rows // Chance gives no more changes than rows.
        && changes
            < FEW_CHANGES
                * labels.stream().collect(groupingBy(label -> label, counting())).values().stream()
                    .mapToDouble(count -> count * (1 - (double) count / rows))
                    .sum();
  }

  /**
   * Returns why a column should be left out, or an empty string.
   *
   * @param alone whether it is the only column to learn from, so that its order is meant
   * @throws IOException if it could as well be a clock as a measurement
   */
  String reason(int index, RawColumn.Typed typed, ColumnView cells, boolean alone)
      throws IOException {
    String name = typed.column().name();
    double[] first = cells.present().limit(GLANCE).toArray();
    if (first.length == 0) {
      return "it is empty";
    }
    boolean tagged = ColumnNames.isId(name) || table.isFiller(index);
    if (typed.column().role() == Role.WORD) {
      if (REMARK.matcher(name).matches()) {
        return "it holds remarks";
      }
      // A glance is enough to tell a column with few words.
      long count = cells.present().limit(2L * (typed.words().size() + FEWEST_ROWS)).count();
      boolean telling = tagged || ColumnNames.isNote(name) || count >= 2 * FEWEST_ROWS;
      return telling && typed.words().size() > NEARLY_ALL * count ? "its words do not repeat" : "";
    }
    boolean named = tagged || COUNTER.matcher(name).matches();
    // First values that go up and down are no clock, nor a shuffled count if they repeat.
    boolean measured =
        !named && !isMonotone(first) && (!isWhole(first) || distinct(first) < first.length);
    return measured ? "" : reason(index, typed, cells.present().toArray(), named, alone);
  }

  private String reason(
      int index, RawColumn.Typed typed, double[] values, boolean named, boolean alone)
      throws IOException {
    boolean dated = typed.column().role() == Role.DATE;
    if (!dated && isWhole(values)) {
      if (named ? mostlyStepsByOne(values) : !alone && isCount(values)) {
        return "it counts the rows";
      }
      if (named && distinct(values) > NEARLY_ALL * values.length) {
        return "it is an id that does not repeat";
      }
    }
    if (!sortedByLabel || !isMonotone(values) || distinct(values) < FEWEST_ROWS) {
      return "";
    }
    if (dated || CLOCK.matcher(typed.column().name()).matches()) {
      return "it is a clock, and the rows are in order of label";
    }
    if (!alone && distinct(values) > NEARLY_ALL * values.length) {
      throw Faults.problem(
          table.file(),
          "the rows are in order both of label and of "
              + table.describe(index)
              + "; leave it out with --ignore if it is a clock or a count, or take it with --keep"
              + " if it is a measurement");
    }
    return "";
  }

  /** Tells whether a column of numbers names things, such as products, and so has no order. */
  static boolean isCode(RawColumn.Typed typed, ColumnView cells) {
    return typed.column().role() == Role.NUMBER
        && ColumnNames.isId(typed.column().name())
        && isWhole(cells.present().toArray());
  }

  private static boolean isWhole(double[] values) {
    return Arrays.stream(values).noneMatch(value -> Math.abs(value - Math.rint(value)) > 0);
  }

  private static boolean mostlyStepsByOne(double[] values) {
    return IntStream.range(1, values.length).filter(i -> values[i] == values[i - 1] + 1).count()
        > 0.8 * (values.length - 1);
  }

  /** Tells whether the values are consecutive in any order, or rise by one but for some gaps. */
  private static boolean isCount(double[] values) {
    var range = Arrays.stream(values).summaryStatistics();
    return values.length >= FEWEST_ROWS
        && (range.getMax() - range.getMin() == values.length - 1
            ? distinct(values) == values.length
            : isMonotone(values) && mostlyStepsByOne(values));
  }

  private static boolean isMonotone(double[] values) {
    return IntStream.range(1, values.length).allMatch(i -> values[i] >= values[i - 1])
        || IntStream.range(1, values.length).allMatch(i -> values[i] <= values[i - 1]);
  }

  private static long distinct(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    return 1 + IntStream.range(1, sorted.length).filter(i -> sorted[i] != sorted[i - 1]).count();
  }
}
