package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * One step from a string towards its correction.
 *
 * @param position in the uncorrected string, counted from 0; an insertion goes before it
 * @param from the symbol that was there, or empty for an insertion
 * @param to the symbol that takes its place, or empty for a deletion
 */
public record Edit(Kind kind, int position, String from, String to) {
  /** Suto's three error corrections (26-28). */
  public enum Kind {
    SUBSTITUTE,
    DELETE,
    INSERT
  }

  /** Returns the string after edits that are in order of position. */
  public static Symbols apply(List<Edit> edits, Symbols string) {
    List<String> result = new ArrayList<>();
    int copied = 0;
    for (Edit edit : edits) {
      int end = edit.position + (edit.kind == Kind.INSERT ? 0 : 1);
      Require.that(
          edit.position >= copied
              && end <= string.size()
              && (edit.kind == Kind.INSERT || string.get(edit.position).equals(edit.from)),
          "'%s' does not fit the string, or is out of order",
          edit);
      result.addAll(string.list().subList(copied, edit.position));
      if (edit.kind != Kind.DELETE) {
        result.add(edit.to);
      }
      copied = end;
    }
    result.addAll(string.list().subList(copied, string.size()));
    return new Symbols(result);
  }

  /** Describes the edit for people, who count positions from 1. */
  @Override
  public String toString() {
    String action =
        switch (kind) {
          case SUBSTITUTE -> "replace " + from + " by " + to;
          case DELETE -> "delete " + from;
          case INSERT -> "insert " + to;
        };
    return action + " at " + (position + 1);
  }
}
