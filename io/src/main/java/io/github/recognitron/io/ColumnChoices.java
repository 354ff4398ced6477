package io.github.recognitron.io;

import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The roles that a user gives to columns, each by its name or its number from 1. They override what
 * a reader would choose.
 */
public final class ColumnChoices {
  /** Leaves every choice to the reader. */
  public static final ColumnChoices NONE = new ColumnChoices(List.of());

  private final List<Map.Entry<String, Role>> choices;

  private ColumnChoices(List<Map.Entry<String, Role>> choices) {
    this.choices = choices;
  }

  /** Returns these choices and one more. */
  public ColumnChoices with(Role role, String column) {
    return with(role, List.of(column));
  }

  /** Returns these choices and a role for each of some more columns. */
  public ColumnChoices with(Role role, Collection<String> columns) {
    List<Map.Entry<String, Role>> all = new ArrayList<>(choices);
    columns.forEach(column -> all.add(Map.entry(column, role)));
    return new ColumnChoices(List.copyOf(all));
  }

  /** Returns these choices, with columns to learn from as whatever their values show them to be. */
  public ColumnChoices keeping(Collection<String> columns) {
    return with(Role.CHANNEL, columns);
  }

  /** Returns the chosen roles by position. Fails if a column is absent, or has two roles. */
  Map<Integer, Role> resolve(Path file, List<String> names) throws IOException {
    Columns columns = new Columns(names);
    Map<Integer, Role> roles = new HashMap<>();
    for (Map.Entry<String, Role> choice : choices) {
      Role earlier = roles.put(columns.chosen(file, choice.getKey()), choice.getValue());
      if (earlier != null && earlier != choice.getValue()) {
        throw Faults.problem(
            file,
            String.format(
                Locale.ROOT,
                "column %s is given two roles: %s and %s",
                Faults.quote(choice.getKey()),
                word(earlier),
                word(choice.getValue())));
      }
    }
    return roles;
  }

  private static String word(Role role) {
    return role == Role.CHANNEL ? "kept" : role.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
