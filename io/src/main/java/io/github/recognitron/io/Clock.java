package io.github.recognitron.io;

import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.time.LogFormat;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one column of a log as seconds from its first row. Time never goes back. */
final class Clock {
  /** The usual units, in seconds. */
  static final List<Double> UNITS = List.of(1.0, 1e-3, 1e-6, 1e-9);

  /** A step back of at most so many usual steps is a row out of order. More is a restart. */
  private static final int DISORDER = 25;

  private final Table table;
  private final int column;
  private final Unit unit;
  private final boolean dated;
  private final double step;
  private final double stepOfRows;

  /** Whether the day comes first in a date: both answers, until the dates show which is right. */
  private List<Boolean> orders = List.of(true, false);

  private @Nullable String lastCell;
  private double lastReading = Double.NaN;
  private double origin;
  private double reached;
  private double seconds;
  private long restarts;

  /**
   * What a clock counts in.
   *
   * @param seconds those in one unit, or 0 if it only counts the rows
   * @param reason how that is known, for the account
   */
  record Unit(double seconds, String reason) {
    /** Goes by what the file states, then by the size of the numbers, and last by their steps. */
    static Unit of(Table table, int column, LogFormat taught, boolean needed) {
      Trend trend = Trend.of(table, column);
      if (trend.dated()) {
        return new Unit(1, "dates");
      }
      double known = TimeNames.unit(table, column);
      known = known > 0 ? known : trend.epochUnit();
      if (known > 0) {
        return given(known);
      }
      if (trend.isSerialDate(taught.rate())) {
        return new Unit(Dates.DAY, "taken to be a spreadsheet's dates");
      }
      boolean asTaught =
          taught.tick() > 0 && taught.columns().name(Role.CLOCK).equals(table.names().get(column));
      if (trend.counts() && !asTaught && !needed) {
        return new Unit(0, "it counts the rows");
      }
      double guess = taught.rate() > 0 ? nearest(trend.stepOfRows(), taught) : usual(trend.step());
      return new Unit(guess, "taken to be in " + TimeNames.of(guess));
    }

    static Unit given(double seconds) {
      return new Unit(seconds, "in " + TimeNames.of(seconds));
    }

    private static double nearest(double step, LogFormat taught) {
      return Stream.concat(Stream.of(taught.tick()).filter(tick -> tick > 0), UNITS.stream())
          .min(Comparator.comparingDouble(unit -> Math.abs(Math.log(step * unit * taught.rate()))))
          .orElseThrow();
    }

    private static double usual(double step) {
      return UNITS.stream().filter(unit -> step * unit < 2).findFirst().orElse(1e-9);
    }
  }

  /** Starts reading. The rate, in rows a second, serves a clock that only counts the rows. */
  Clock(Table table, int column, Unit unit, double rate) {
    Trend trend = Trend.of(table, column);
    this.table = table;
    this.column = column;
    this.unit = unit.seconds() > 0 ? unit : Unit.given(1 / rate);
    this.dated = trend.dated();
    if (dated) {
      List<String> cells = table.sample().stream().map(row -> row.cell(column)).toList();
      narrow(cells.stream().filter(Dates::matches).toList());
    }
    Trend read = dated ? Trend.ofDates(table.sample(), column, orders.get(0)) : trend;
    this.step = read.step() * this.unit.seconds();
    this.stepOfRows = read.stepOfRows() * this.unit.seconds();
  }

  /** Keeps the orders of day and month under which these dates have the smallest leap. */
  private void narrow(List<String> cells) {
    double dayFirst = leap(cells, true);
    double monthFirst = leap(cells, false);
    if (dayFirst != monthFirst) {
      orders = List.of(dayFirst < monthFirst);
    }
  }

  private static double leap(List<String> cells, boolean dayFirst) {
    double[] times = cells.stream().mapToDouble(cell -> Dates.seconds(cell, dayFirst)).toArray();
    double leap =
        IntStream.range(0, times.length)
            .mapToDouble(i -> Math.abs(times[i] - times[Math.max(0, i - 1)]))
            .reduce(0, Math::max);
    return Double.isNaN(leap) ? Double.POSITIVE_INFINITY : leap;
  }

  /** Returns the usual seconds from one row to the next, as the first rows show it. */
  double stepOfRows() {
    return stepOfRows;
  }

  /** Returns how often the clock has gone back so far. */
  long restarts() {
    return restarts;
  }

  /** Returns the time of the next row. One with an empty cell has the time of the row before. */
  double next(Row row) throws IOException {
    double reading = dated ? date(row) : table.number(row, column);
    if (Double.isNaN(reading)) {
      return seconds;
    }
    if (Double.isNaN(lastReading)) {
      origin = reading;
      lastReading = reading;
    }
    double back = (lastReading - reading) * unit.seconds();
    if (dated && back > Dates.DAY / 2.0 && !Dates.hasDay(row.cell(column))) {
      origin -= Dates.DAY; // Midnight has passed.
    } else if (back > DISORDER * step || (back > 2 * step && startsOver(reading))) {
      origin = reading;
      reached = seconds + step;
      restarts++;
    }
    lastReading = reading;
    double elapsed = reached + (reading - origin) * unit.seconds();
    // Seconds since 1970 are exact only to a microsecond, and the rest would pass for jitter.
    seconds = Math.max(seconds, step > 1e-3 ? Math.rint(elapsed * 1e6) / 1e6 : elapsed);
    return seconds;
  }

  /** A clock that goes round, as the hour of the day does, steps back only a little. */
  private boolean startsOver(double reading) {
    return !dated && reading * unit.seconds() <= step;
  }

  private double date(Row row) throws IOException {
    String cell = row.cell(column);
    if (Numbers.isMissing(cell)) {
      return Double.NaN;
    }
    String before = lastCell;
    double reading = Dates.seconds(cell, orders.get(0));
    if (before != null && orders.size() > 1 && !(Math.abs(reading - lastReading) < Dates.DAY)) {
      narrow(List.of(before, cell));
      double shift = Dates.seconds(before, orders.get(0)) - lastReading;
      origin += shift;
      lastReading += shift;
      reading = Dates.seconds(cell, orders.get(0));
    }
    if (Double.isNaN(reading)) {
      throw Faults.problem(
          table.place(row, column), Faults.quote(cell) + " is not a date or a time");
    }
    lastCell = cell;
    return reading;
  }
}
