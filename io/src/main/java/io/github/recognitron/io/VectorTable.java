package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.core.table.TableRow;
import java.util.List;

/**
 * The labelled rows of a table.
 *
 * @param schema what each column was taken for
 * @param coded the rows as that schema holds them, for a trainer that is given the schema too
 */
public record VectorTable(Schema schema, List<Example<double[]>> coded) {
  /** Returns the rows as named, typed cells. */
  public List<Example<TableRow>> rows() {
    return Lists.computed(
        coded.size(), i -> coded.get(i).withInput(schema.row(coded.get(i).input())));
  }

  /**
   * Returns the rows of a table of numbers, with NaN for an empty cell.
   *
   * @throws IllegalArgumentException if it has words, whose codes differ from one file to the next
   */
  public List<Example<double[]>> examples() {
    List<String> words = schema.roles().names(Role.WORD);
    Require.that(words.isEmpty(), "there are words in %s; use rows()", Faults.quote(words));
    return coded;
  }
}
