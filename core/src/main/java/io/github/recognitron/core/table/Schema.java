package io.github.recognitron.core.table;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * How the cells of a table are held as a {@code double[]}, with a value for each input column: a
 * number as itself, a word as its position among the column's {@link #words}, a date as seconds
 * since 1970, and an empty cell as NaN. Immutable.
 */
public final class Schema implements Part {
  /** The value of a word that the column never had. */
  public static final int UNSEEN = -1;

  private final ColumnRoles roles;
  private final List<Column> inputs;
  private final List<String> names;
  private final List<Vocabulary> vocabularies;

  private Schema(ColumnRoles roles, List<List<String>> words) {
    this.roles = roles;
    this.inputs = roles.inputs();
    Require.that(
        words.size() == inputs.size(), "%d names for %d columns", inputs.size(), words.size());
    this.names = List.copyOf(inputs.stream().map(Column::name).toList());
    Vocabulary none = new Vocabulary(List.of());
    this.vocabularies = words.stream().map(w -> w.isEmpty() ? none : new Vocabulary(w)).toList();
  }

  /** Returns the schema with these roles, and these words for each input column. */
  public static Schema of(ColumnRoles roles, List<List<String>> words) {
    return new Schema(roles, words);
  }

  /** Returns the schema of so many columns of numbers, called {@code column 1} and so on. */
  public static Schema ofNumbers(int width) {
    return ofNumbers(IntStream.rangeClosed(1, width).mapToObj(k -> "column " + k).toList(), "");
  }

  /** Returns the schema of named columns of numbers, then the label's unless its name is empty. */
  public static Schema ofNumbers(List<String> names, String label) {
    List<Column> columns = new ArrayList<>();
    names.forEach(name -> columns.add(Column.of(name, Role.NUMBER)));
    if (!label.isEmpty()) {
      columns.add(Column.of(label, Role.LABEL));
    }
    return new Schema(new ColumnRoles(columns), Collections.nCopies(names.size(), List.of()));
  }

  /** Returns the schema of rows that have the first one's columns. Any word makes a word column. */
  public static Schema ofRows(List<TableRow> rows) {
    List<Column> columns = new ArrayList<>();
    List<List<String>> words = new ArrayList<>();
    List<String> names = rows.get(0).names();
    for (int k = 0; k < names.size(); k++) {
      int column = k;
      List<Object> cells = Lists.computed(rows.size(), i -> cell(rows.get(i), names, column));
      Role role =
          cells.stream().anyMatch(String.class::isInstance)
              ? Role.WORD
              : cells.stream().anyMatch(LocalDateTime.class::isInstance) ? Role.DATE : Role.NUMBER;
      Set<String> distinct = new TreeSet<>();
      if (role == Role.WORD) {
        cells.stream().map(Schema::text).filter(word -> !word.isEmpty()).forEach(distinct::add);
      }
      columns.add(Column.of(names.get(k), role));
      words.add(List.copyOf(distinct));
    }
    return new Schema(new ColumnRoles(columns), words);
  }

  private static Object cell(TableRow row, List<String> names, int column) {
    String name = names.get(column);
    boolean inPlace = column < row.names().size() && row.names().get(column).equals(name);
    int position = inPlace ? column : row.names().indexOf(name);
    if (position < 0) {
      throw Require.failure("a row lacks the column '%s'; give null for an empty cell", name);
    }
    return row.cells().get(position);
  }

  /** Returns the account of every column, the unused ones too. */
  public ColumnRoles roles() {
    return roles;
  }

  /** Returns the column of each value. */
  public List<Column> inputs() {
    return inputs;
  }

  /** Returns the name of each value. */
  public List<String> names() {
    return names;
  }

  /** Returns the words of an input column; none unless it is one of words. */
  public List<String> words(int column) {
    return vocabularies.get(column).words();
  }

  /** Returns a word's value in an input column, which may be {@link #UNSEEN}. */
  public int code(int column, String word) {
    return vocabularies.get(column).code(word);
  }

  /** Returns the values of a row, whose cells are found by name. It may have others too. */
  public double[] values(TableRow row) {
    double[] values = new double[inputs.size()];
    for (int k = 0; k < values.length; k++) {
      values[k] = value(k, cell(row, names, k));
    }
    return values;
  }

  private double value(int column, Object cell) {
    Role role = inputs.get(column).role();
    if (cell instanceof Double number && (number.isNaN() || role == Role.NUMBER)) {
      return number;
    } else if (role == Role.WORD) {
      return code(column, text(cell));
    } else if (role == Role.DATE && cell instanceof LocalDateTime time) {
      return seconds(time);
    }
    throw Require.failure(
        "column '%s': '%s' is not a %s",
        names.get(column), text(cell), role == Role.DATE ? "date" : "number");
  }

  /** Returns the value of a date. */
  public static double seconds(LocalDateTime time) {
    return (double) time.toEpochSecond(ZoneOffset.UTC);
  }

  /** Returns a view of values as typed cells. A word never seen is {@code ?}. */
  public TableRow row(double[] values) {
    return new TableRow(names, Lists.computed(inputs.size(), k -> cell(k, values[k])));
  }

  private Object cell(int column, double value) {
    Role role = Double.isNaN(value) ? Role.NUMBER : inputs.get(column).role();
    return switch (role) {
      case WORD -> value == UNSEEN ? "?" : words(column).get((int) value);
      case DATE -> LocalDateTime.ofEpochSecond((long) value, 0, ZoneOffset.UTC);
      default -> value;
    };
  }

  /** Returns a cell of a {@link TableRow} as a table would show it; nothing if it is empty. */
  public static String text(Object cell) {
    if (cell instanceof Double number) {
      double size = Math.abs(number);
      if (size == 0 || (size >= 1e-9 && size < 1e15)) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
      }
      return number.isNaN() ? "" : number.toString();
    }
    return cell instanceof LocalDateTime time && time.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? time.toLocalDate().toString()
        : cell.toString();
  }

  @Override
  public String partName() {
    return "schema";
  }

  @Override
  public void save(PartWriter out) {
    out.write(roles);
    vocabularies.forEach(vocabulary -> out.writeList(vocabulary.words()));
  }

  /** Reads what {@link #save} wrote. */
  public static Schema read(PartReader in) {
    ColumnRoles roles = in.read(ColumnRoles.class);
    return new Schema(
        roles, roles.inputs().stream().map(column -> in.<String>readList(String.class)).toList());
  }
}
