package io.github.recognitron.core.table;

import io.github.recognitron.core.internal.Require;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A row of named, typed cells. Immutable.
 *
 * <ul>
 *   <li>A {@link Number} is a number.
 *   <li>A string, character, enum constant or {@link Boolean} is a word.
 *   <li>A {@link LocalDate}, {@link LocalDateTime}, {@link Instant}, {@link OffsetDateTime} or
 *       {@link ZonedDateTime} is a date. One with a zone is converted to UTC.
 *   <li>Null, NaN and a blank string are empty.
 * </ul>
 */
public final class TableRow {
  private final List<String> names;
  private final List<Object> cells;

  /** Each cell is a Double, which is NaN if it is empty, a String or a LocalDateTime. */
  TableRow(List<String> names, List<Object> cells) {
    this.names = names;
    this.cells = cells;
  }

  /** Returns a row with a map's cells, in the alphabetical order of their names. */
  public static TableRow of(Map<String, ? extends @Nullable Object> cells) {
    Map<String, @Nullable Object> sorted = new TreeMap<>(cells);
    return of(List.copyOf(sorted.keySet()), new ArrayList<@Nullable Object>(sorted.values()));
  }

  /** Returns a row with a cell for each name. */
  public static TableRow of(List<String> names, List<? extends @Nullable Object> cells) {
    Require.that(names.size() == cells.size(), "%d names for %d cells", names.size(), cells.size());
    Require.that(new HashSet<>(names).size() == names.size(), "two columns have one name");
    List<Object> typed = new ArrayList<>(names.size());
    for (int k = 0; k < names.size(); k++) {
      typed.add(typed(names.get(k), cells.get(k)));
    }
    return new TableRow(List.copyOf(names), Collections.unmodifiableList(typed));
  }

  private static Object typed(String name, @Nullable Object cell) {
    if (cell == null) {
      return Double.NaN;
    } else if (cell instanceof Number number) {
      Require.that(!Double.isInfinite(number.doubleValue()), "column '%s' is %s", name, number);
      return number.doubleValue();
    } else if (cell instanceof Enum<?> constant) {
      return constant.name();
    } else if (cell instanceof CharSequence
        || cell instanceof Character
        || cell instanceof Boolean) {
      String word = cell.toString().strip();
      return word.isEmpty() ? Double.NaN : word;
    } else if (cell instanceof LocalDate date) {
      return date.atStartOfDay();
    } else if (cell instanceof Instant instant) {
      return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    } else if (cell instanceof LocalDateTime time) {
      return time;
    } else if (cell instanceof OffsetDateTime time) {
      return typed(name, time.toInstant());
    } else if (cell instanceof ZonedDateTime time) {
      return typed(name, time.toInstant());
    }
    throw Require.failure(
        "column '%s' holds a %s, which is no number, word or date",
        name, cell.getClass().getName());
  }

  /** Returns the name of each cell. */
  public List<String> names() {
    return names;
  }

  /** Returns each cell as a {@code Double}, NaN if empty, a string or a {@link LocalDateTime}. */
  public List<Object> cells() {
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TableRow row && names.equals(row.names) && cells.equals(row.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return names + "=" + cells;
  }
}
