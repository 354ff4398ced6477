package io.github.recognitron.io;

import java.util.Arrays;

/** Whether a column's dates put the day or the month first. */
enum DateOrder {
  /** Reads only the dates that can mean one thing. */
  PLAIN(""),
  DAY_FIRST("day first"),
  MONTH_FIRST("month first");

  /** What the account of a column says of it, and so how a model remembers it. */
  final String reason;

  DateOrder(String reason) {
    this.reason = reason;
  }

  static DateOrder withReason(String reason) {
    return Arrays.stream(values()).filter(d -> d.reason.equals(reason)).findFirst().orElse(PLAIN);
  }

  /** Returns the seconds since 1970, or NaN if the cell is no date in this order. */
  double seconds(String cell) {
    if (this != PLAIN) {
      return Dates.seconds(cell, this == DAY_FIRST);
    }
    double dayFirst = DAY_FIRST.seconds(cell);
    double monthFirst = MONTH_FIRST.seconds(cell);
    if (Double.isNaN(dayFirst) || dayFirst == monthFirst) {
      return monthFirst;
    }
    return Double.isNaN(monthFirst) ? dayFirst : Double.NaN;
  }
}
