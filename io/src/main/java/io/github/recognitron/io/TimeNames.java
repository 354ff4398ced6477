package io.github.recognitron.io;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
  private static final Pattern QUANTITY =
      Pattern.compile(
          "temp(erature)?|hum(idity)?|pressure|dist(ance)?|odo(meter)?|pos(ition)?|alt(itude)?"
              + "|lat(itude)?|lon(gitude)?|height|depth|level|speed|velocity|angle|yaw|pitch|roll"
              + "|volt(s|age)?|energy|force|weight|mass|volume|acc(el.*)?|gyro.*|[agm][xyz]");
  private static final Map<Pattern, Double> UNITS =
      Map.of(
          Pattern.compile("ns|nsecs?|nanos(ecs?|econds?)?"), 1e-9,
          Pattern.compile("[uµμ]s(ecs?)?|micros(ecs?|econds?)?"), 1e-6,
          Pattern.compile("ms|msecs?|millis(ecs?|econds?)?"), 1e-3,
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

  /**
   * Tells whether the name suggests a clock: {@code T (s)} does; {@code T} and {@code t (°C)} do
   * not.
   */
  static boolean isTime(Table table, int column) {
    String name = table.names().get(column);
    if (isCapitalT(name) || (words(name).contains("t") && hasOtherUnit(table, column))) {
      return seconds(statedUnit(table, column)) > 0;
    }
    return isTime(name)
        || (name.length() > 1 && seconds(name) > 0)
        || (seconds(statedUnit(table, column)) > 0);
  }

  /**
   * As in {@code T}, {@code T2} and {@code T_out}, which are more often temperatures than times.
   */
  private static boolean isCapitalT(String name) {
    return name.matches("T(\\P{L}.*)?") && !isTime(name.substring(1)) && !endsInUnit(name);
  }

  private static boolean endsInUnit(String name) {
    return seconds(words(name).get(words(name).size() - 1)) > 0;
  }

  /** Tells whether the heading says that the column measures something other than time. */
  static boolean isMeasured(Table table, int column) {
    String name = table.names().get(column);
    return hasOtherUnit(table, column)
        || words(name).stream().anyMatch(word -> QUANTITY.matcher(word).matches())
        || (isCapitalT(name)
            && IntStream.range(0, table.names().size()).anyMatch(i -> isTime(table, i)));
  }

  /** Tells whether the name is that of a field of a date or time, such as {@code month}. */
  static boolean isField(String name) {
    return name.matches("(?i)year|month") || (name.length() > 1 && seconds(name) > 0);
  }

  /** Tells whether the column is said to be in a unit that is not one of time. */
  private static boolean hasOtherUnit(Table table, int column) {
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
