package io.github.recognitron.core.table;

/**
 * A column and what it is taken for.
 *
 * @param name as in the header, or such as {@code column 3} if there is none
 * @param reason why it has this role, such as "it counts the rows"; empty if that is plain
 */
public record Column(String name, Role role, String reason) {
  /** Returns a column whose role needs no reason. */
  public static Column of(String name, Role role) {
    return new Column(name, role, "");
  }
}
