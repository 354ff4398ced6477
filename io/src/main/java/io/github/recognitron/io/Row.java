package io.github.recognitron.io;

import java.util.List;

/**
 * A row of a table, with no space around its cells.
 *
 * @param line where it starts in the file, from 1
 */
public record Row(long line, List<String> cells) {
  /** Returns the number of cells up to the last one that is not empty. */
  int extent() {
    int extent = cells.size();
    while (extent > 0 && isEmpty(extent - 1)) {
      extent--;
    }
    return extent;
  }

  private boolean isEmpty(int index) {
    return cells instanceof Cells packed ? packed.isBlank(index) : cells.get(index).isEmpty();
  }

  /** Returns a cell, or an empty string past the end of the row. */
  String cell(int index) {
    return index < cells.size() ? cells.get(index) : "";
  }
}
