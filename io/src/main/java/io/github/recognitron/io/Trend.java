package io.github.recognitron.io;

import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.descriptive.rank.Percentile.EstimationType;

/**
 * How a column runs through the first rows of a log, which tells a clock from a measurement.
 *
 * @param values its numbers, or its dates in seconds, without the empty cells
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Trend(double[] values, boolean dated) {
  /** Fewer rows than this may rise steadily by chance. */
  private static final int ENOUGH_ROWS = 5;

  static Trend of(Table table, int column) {
    double[] numbers = finite(table.sample(), row -> table.plainNumber(row, column));
    return numbers.length == table.sample().size()
        ? new Trend(numbers, false)
        : ofMixed(table, column);
  }

  private static Trend ofMixed(Table table, int column) {
    List<Row> rows =
        table.sample().stream().filter(row -> !Numbers.isMissing(row.cell(column))).toList();
    boolean dated =
        table.isText(column)
            && 2 * rows.stream().filter(row -> Dates.matches(row.cell(column))).count()
                > rows.size();
    if (!dated) {
      return new Trend(finite(rows, row -> number(table, row, column)), false);
    }
    Trend dayFirst = ofDates(rows, column, true);
    Trend other = ofDates(rows, column, false);
    return other.values.length > dayFirst.values.length ? other : dayFirst;
  }

  static Trend ofDates(List<Row> rows, int column, boolean dayFirst) {
    return new Trend(finite(rows, row -> Dates.seconds(row.cell(column), dayFirst)), true);
  }

  private static double[] finite(List<Row> rows, ToDoubleFunction<Row> reading) {
    return rows.stream().mapToDouble(reading).filter(Double::isFinite).toArray();
  }

  private static double number(Table table, Row row, int column) {
    try {
      return table.number(row, column);
    } catch (IOException e) {
      return Double.NaN; // Reading the row will report it.
    }
  }

  private DoubleStream steps() {
    return IntStream.range(1, values.length).mapToDouble(i -> values[i] - values[i - 1]);
  }

  /** Returns the median step forward, or 0 if there is none. */
  double step() {
    double[] forward = steps().filter(step -> step > 0).toArray();
    return forward.length == 0
        ? 0
        : new Median().withEstimationType(EstimationType.R_1).evaluate(forward);
  }

  /** Returns the number of steps forward. */
  long advances() {
    return steps().filter(step -> step > 0).count();
  }

  private long retreats() {
    return steps().filter(step -> step < 0).count();
  }

  /** Returns the mean step from row to row, also where several rows share each value. */
  double stepOfRows() {
    int[] changes =
        IntStream.range(1, values.length).filter(i -> values[i] != values[i - 1]).toArray();
    if (2L * changes.length >= values.length) {
      return step();
    }
    return changes.length < 2
        ? step() / (values.length / 2.0)
        : step() * (changes.length - 1) / (changes[changes.length - 1] - changes[0]);
  }

  boolean isConstant() {
    return steps().allMatch(step -> step == 0);
  }

  boolean isWhole() {
    return Arrays.stream(values).allMatch(value -> value == Math.rint(value));
  }

  /** Tells whether it goes forward, but for a restart or a few rows out of order. */
  boolean rises() {
    return advances() > 0 && 8 * retreats() <= advances();
  }

  /** Tells whether it stands still or goes round, as the months or the seconds of a clock do. */
  boolean goesRound() {
    return isWhole() && 2 * retreats() <= advances();
  }

  boolean falls() {
    return retreats() > 0 && advances() == 0;
  }

  /** Tells whether it goes up by one a row, but for lost rows. */
  boolean counts() {
    return !dated && isWhole() && step() == 1 && advances() == values.length - 1;
  }

  /** Tells whether it rises by equal steps, give or take a share of one, or by several at once. */
  boolean isSteady(double jitter) {
    double step = step();
    long steady =
        steps()
            .map(own -> own / step)
            .filter(ratio -> ratio > 0.5 && Math.abs(ratio - Math.rint(ratio)) <= jitter)
            .count();
    return values.length >= ENOUGH_ROWS
        && retreats() == 0
        && (double) steady >= 0.8 * (values.length - 1);
  }

  /** Tells whether it always rises, and at the same pace in each quarter of the rows. */
  boolean isStraight() {
    int quarter = (values.length - 1) / 4;
    if (quarter < 4 || advances() < 0.8 * values.length || retreats() > 0) {
      return false;
    }
    DoubleSummaryStatistics paces =
        IntStream.range(0, 4)
            .mapToDouble(q -> values[(q + 1) * quarter] - values[q * quarter])
            .summaryStatistics();
    return paces.getMax() < (1 + 3 / Math.sqrt(quarter)) * paces.getMin();
  }

  /** Tells whether it rises as a clock does, in the same unit or a power of ten of it. */
  boolean keepsPaceWith(Trend clock) {
    if (values.length < ENOUGH_ROWS || retreats() > 0 || !rises() || !clock.rises()) {
      return false;
    }
    double power = Math.log10(span() / clock.span());
    return Math.abs(power - Math.rint(power)) < 0.005;
  }

  private double span() {
    return values[values.length - 1] - values[0];
  }

  /**
   * Tells whether it reads as days since 1900, in this century, as a spreadsheet's dates do once
   * they lose their format. So may seconds since midnight, so the steps must agree.
   *
   * @param rate the rows expected in a second, or 0
   */
  boolean isSerialDate(double rate) {
    if (!rises() || values[0] < 36_526 || values[0] > 73_050) {
      return false;
    }
    double seconds = stepOfRows() * Dates.DAY;
    if (rate > 0) {
      return Math.abs(Math.log(seconds * rate)) < 1;
    }
    double round = Math.max(seconds, 1 / seconds);
    return seconds < 61 && Math.abs(round - Math.rint(round)) < 0.01;
  }

  /** Returns the seconds in its unit if it reads as a time since 1970 in this century, or 0. */
  double epochUnit() {
    for (double unit : Clock.UNITS) {
      if (!dated && values.length > 0 && values[0] * unit > 9e8 && values[0] * unit < 4.2e9) {
        double pace = step() * unit;
        // A count of nanoseconds since a device started can be as large, but then the steps are
        // odd.
        return rises() && (pace <= 600 || Math.IEEEremainder(pace, 60) == 0) ? unit : 0;
      }
    }
    return 0;
  }
}
