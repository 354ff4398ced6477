package io.github.recognitron.core.table;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * The account of how a file was read: what each column was taken for, and why. Training prints it,
 * the model keeps it, and recognition follows it.
 *
 * @param columns every column of the training file, in its order
 */
public record ColumnRoles(List<Column> columns) implements Part {
  /** The account of a model that was not trained on named columns. */
  public static final ColumnRoles NONE = new ColumnRoles(List.of());

  private static final int MOST_LISTED = 8;

  /** Copies the list. */
  public ColumnRoles {
    columns = List.copyOf(columns);
  }

  /** Returns the names of the columns with a role, in order. */
  public List<String> names(Role role) {
    return columns.stream().filter(column -> column.role() == role).map(Column::name).toList();
  }

  /** Returns the name of the first column with a role, or an empty string. */
  public String name(Role role) {
    return names(role).stream().findFirst().orElse("");
  }

  /** Returns the columns that a model learns from, in order. */
  public List<Column> inputs() {
    return columns.stream().filter(column -> column.role().isInput()).toList();
  }

  /**
   * Returns the account in one line, such as {@code label: 'class'; numbers: 'length', 'width';
   * left out: 'index' (it counts the rows)}. A long list gives its ends and its length.
   */
  public String describe() {
    List<String> clauses = new ArrayList<>();
    for (Role role : Role.values()) {
      String listed =
          columns.stream()
              .filter(column -> column.role() == role)
              .collect(groupingBy(Column::reason, LinkedHashMap::new, toList()))
              .values()
              .stream()
              .map(ColumnRoles::listed)
              .collect(joining(", "));
      if (!listed.isEmpty()) {
        clauses.add(heading(role) + ": " + listed);
      }
    }
    return String.join("; ", clauses);
  }

  private static String listed(List<Column> alike) {
    List<String> names = alike.stream().map(column -> "'" + column.name() + "'").toList();
    String reason = alike.get(0).reason();
    String all =
        names.size() <= MOST_LISTED
            ? String.join(", ", names)
            : names.size() + " columns from " + names.get(0) + " to " + names.get(names.size() - 1);
    return reason.isEmpty() ? all : all + " (" + reason + ")";
  }

  private static String heading(Role role) {
    return switch (role) {
      case LABEL -> "label";
      case GROUP -> "group";
      case CLOCK -> "clock";
      case CHANNEL -> "channels";
      case NUMBER -> "numbers";
      case WORD -> "words";
      case DATE -> "dates";
      case LEFT_OUT -> "left out";
    };
  }

  @Override
  public String partName() {
    return "column-roles";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(columns.size());
    columns.forEach(c -> out.write(c.name()).writeEnum(c.role()).write(c.reason()));
  }

  /** Reads what {@link #save} wrote. */
  public static ColumnRoles read(PartReader in) {
    List<Column> columns = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      columns.add(
          new Column(in.read(String.class), in.readEnum(Role.class), in.read(String.class)));
    }
    return new ColumnRoles(columns);
  }
}
