package io.github.recognitron.operators.table;

import io.github.recognitron.core.codec.PartWriter;

/**
 * Takes the cells of one column to coordinates of a pattern. Two cells that have nothing to do with
 * each other lie about √2 apart, whatever their type.
 */
interface CellCode {
  /** Returns the number of coordinates. */
  int width();

  /** Writes a cell's coordinates from a position on, over zeros. NaN gets the column's mean. */
  void encode(double cell, float[] pattern, int from);

  /** Returns the cell that the coordinates come nearest to. */
  double decode(float[] pattern, int from);

  void save(PartWriter out);
}
