package io.github.recognitron.io;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates and times of day as loggers, phones and spreadsheets write them. */
final class Dates {
  static final int DAY = 86_400;

  private static final int LONGEST = 64;
  private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
  private static final Pattern DATE =
      Pattern.compile(
          "(\\d{4}|\\d\\d?|[A-Za-z]{3,9})([-/. ])(\\d\\d?|[A-Za-z]{3,9}),?\\2(\\d{4}|\\d\\d?)(?![\\d:])");
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?:(\\d{1,3}):)?(\\d\\d?):(\\d\\d?)(?:[.,:](\\d+))? ?(?:([ap])m)?"
              + " ?(?:z|utc|gmt)?(?:([-+])(\\d\\d):?(\\d\\d)?)?");

  private Dates() {}

  /**
   * Returns the seconds since 1970, or since midnight for a time with no date, or NaN if the cell
   * is neither. A time with no zone is taken to be in UTC.
   *
   * @param dayFirst whether 01/02/2020 is in February
   */
  static double seconds(String cell, boolean dayFirst) {
    if (cell.length() > LONGEST) {
      return Double.NaN;
    }
    Matcher date = DATE.matcher(cell);
    if (!date.lookingAt()) {
      return timeOfDay(cell);
    }
    int start = date.end();
    while (start < cell.length() && "T_, ".indexOf(cell.charAt(start)) >= 0) {
      start++;
    }
    return DAY * day(date.group(1), date.group(3), date.group(4), dayFirst)
        + (date.end() == cell.length() ? 0 : timeOfDay(cell.substring(start)));
  }

  /** Tells whether the cell is a date or a time, in either order of day and month. */
  static boolean matches(String cell) {
    return !Double.isNaN(seconds(cell, true)) || !Double.isNaN(seconds(cell, false));
  }

  /** Tells whether the cell starts with a date, as opposed to being only a time of day. */
  static boolean hasDay(String cell) {
    return DATE.matcher(cell).lookingAt();
  }

  private static double day(String first, String second, String third, boolean dayFirst) {
    try {
      if (first.length() == 4 && !isWord(first)) {
        return (double)
            LocalDate.of(Integer.parseInt(first), month(second), Integer.parseInt(third))
                .toEpochDay();
      }
      int year = Integer.parseInt(third);
      year += year >= 100 ? 0 : year < 70 ? 2000 : 1900;
      boolean monthFirst = isWord(first) || !(dayFirst || isWord(second));
      return (double)
          LocalDate.of(
                  year,
                  month(monthFirst ? first : second),
                  Integer.parseInt(monthFirst ? second : first))
              .toEpochDay();
    } catch (DateTimeException | NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static boolean isWord(String part) {
    return Character.isLetter(part.charAt(0));
  }

  private static int month(String part) {
    if (!isWord(part)) {
      return Integer.parseInt(part);
    }
    int at = MONTHS.indexOf(part.substring(0, 3).toLowerCase(Locale.ROOT));
    return at % 3 == 0 ? at / 3 + 1 : 0;
  }

  private static double timeOfDay(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return Double.NaN;
    }
    // Two fields are hours and minutes, unless a fraction shows them to be minutes and seconds.
    int first = time.group(1) == null && time.group(4) == null ? 2 : 1;
    int hours = number(time.group(first));
    if (time.group(5) != null) {
      hours = hours % 12 + (time.group(5).equalsIgnoreCase("p") ? 12 : 0);
    }
    int zone = 3600 * number(time.group(7)) + 60 * number(time.group(8));
    return 3600 * hours
        + 60 * number(time.group(first + 1))
        + (first == 1 ? number(time.group(3)) : 0)
        + (time.group(4) == null ? 0 : Double.parseDouble("." + time.group(4)))
        - ("-".equals(time.group(6)) ? -zone : zone);
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
