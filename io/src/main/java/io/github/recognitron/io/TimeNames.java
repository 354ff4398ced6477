package io.github.recognitron.io;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column's name says about time. */
final class TimeNames {
  private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern BRACKETED = Pattern.compile("[(\\[]\\s*([^)\\]]*?)\\s*[)\\]]");
  private static final Pattern TIME =
      Pattern.compile(
          "t|ts|.*time|time.*|.*stamp|date|epoch|elapsed|clock|ticks?|utc|unix|zeit|temps|tiempo");
  private static final Pattern COUNT =
      Pattern.compile("index|idx|frame|sample|step|row|seq|sequence|counter|packet|n|no|nr");
  private static final Map<Pattern, Double> UNITS =
      Map.of(
          Pattern.compile("ns|nsecs?|nanos(econds?)?"), 1e-9,
          Pattern.compile("[uµμ]s(ecs?)?|micros(econds?)?"), 1e-6,
          Pattern.compile("ms|msecs?|millis(econds?)?"), 1e-3,
          Pattern.compile("s|secs?|seconds?"), 1.0,
          Pattern.compile("mins?|minutes?"), 60.0,
          Pattern.compile("h|hrs?|hours?"), 3600.0,
          Pattern.compile("d|days?"), (double) Dates.DAY);

  private TimeNames() {}

  private static List<String> words(String name) {
    return WORD_BREAK.splitAsStream(name).map(word -> word.toLowerCase(Locale.ROOT)).toList();
  }

  /** Returns the seconds in a unit such as {@code ms}, or 0 if it is no unit of time. */
  static double seconds(String unit) {
    String word = unit.toLowerCase(Locale.ROOT);
    return UNITS.entrySet().stream()
        .filter(known -> known.getKey().matcher(word).matches())
        .mapToDouble(Map.Entry::getValue)
        .findFirst()
        .orElse(0);
  }

  /** Returns the seconds in the unit that a column's name or its row of units gives, or 0. */
  static double unit(Table table, int column) {
    String heading = table.names().get(column) + " " + table.unit(column);
    if (heading.matches("(?s).*/ ?s.*") && !isTime(table.names().get(column))) {
      return 0; // As in m/s.
    }
    return words(heading).stream()
        .mapToDouble(TimeNames::seconds)
        .filter(seconds -> seconds > 0)
        .reduce(0, (earlier, later) -> later);
  }

  private static boolean isTime(String name) {
    return words(name).stream().anyMatch(word -> TIME.matcher(word).matches());
  }

  /** Tells whether the name suggests a clock: {@code T (s)} does, and {@code T (°C)} does not. */
  static boolean isTime(Table table, int column) {
    String name = table.names().get(column);
    if (words(name).contains("t") && hasOtherUnit(table, column)) {
      return false;
    }
    return isTime(name)
        || (name.length() > 1 && seconds(name) > 0)
        || (seconds(statedUnit(table, column)) > 0);
  }

  /** Tells whether the column is said to be in a unit that is not one of time. */
  static boolean hasOtherUnit(Table table, int column) {
    return !statedUnit(table, column).isEmpty() && seconds(statedUnit(table, column)) == 0;
  }

  private static String statedUnit(Table table, int column) {
    Matcher unit = BRACKETED.matcher(table.names().get(column) + " " + table.unit(column));
    return unit.find() ? unit.group(1) : table.unit(column);
  }

  /** Tells whether the name suggests a count of rows. */
  static boolean isCount(String name) {
    return words(name).stream().anyMatch(word -> COUNT.matcher(word).matches());
  }

  /** Names a unit of so many seconds. */
  static String of(double seconds) {
    return Stream.of("nanoseconds", "microseconds", "milliseconds", "minutes", "hours", "days")
        .filter(name -> seconds(name) == seconds)
        .findFirst()
        .orElse("seconds");
  }
}
