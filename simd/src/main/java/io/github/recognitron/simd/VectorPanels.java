package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.PackedVectors;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Packed vectors in panels two registers wide, over which four rows pass at a time.
 *
 * <p>A tile needs nearly every register of AVX2, and its speed halves if the compiler spills one.
 * Two forms keep it from that: the sums start from separate loads, not from one shared zero, and
 * the product's loop starts from an argument, as JDK 25 unrolls one that starts from a constant.
 */
final class VectorPanels implements PackedVectors {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final int WIDTH = 2 * LANES;
  private static final int ROWS = 4;
  private static final float[] ZEROS = new float[2 * ROWS + LANES];

  private final int channels;
  private final int size;
  private final float[] panels;

  VectorPanels(float[][] byChannel) {
    channels = byChannel.length;
    size = byChannel[0].length;
    panels = new float[Math.multiplyExact(channels, (size + WIDTH - 1) / WIDTH * WIDTH)];
    for (int column = 0; column < size; column += WIDTH) {
      for (int c = 0; c < channels; c++) {
        System.arraycopy(
            byChannel[c],
            column,
            panels,
            column * channels + c * WIDTH,
            Math.min(WIDTH, size - column));
      }
    }
  }

  @Override
  public void products(float[][] rows, int count, float[][] results) {
    // Two or three rows go faster as a tile that repeats its last than one by one.
    int tiled = count % ROWS == 1 ? count - 1 : count;
    for (int row = 0; row < tiled; row += ROWS) {
      for (int column = 0; column < size; column += WIDTH) {
        productTile(rows, row, count - 1, 0, column, results);
      }
    }
    for (int column = 0; tiled < count && column < size; column += 2 * WIDTH) {
      productStrip(rows[tiled], column, nextPanel(column, size), results[tiled]);
    }
  }

  @Override
  public void squaredDistances(float[][] rows, int count, int from, int to, float[][] results) {
    int row = 0;
    for (; row + ROWS <= count; row += ROWS) {
      for (int column = from / WIDTH * WIDTH; column < to; column += WIDTH) {
        distanceTile(rows, row, column, results);
      }
    }
    for (; row < count; row++) {
      for (int column = from / WIDTH * WIDTH; column < to; column += 2 * WIDTH) {
        distanceStrip(rows[row], column, nextPanel(column, to), results[row]);
      }
    }
  }

  /**
   * A strip takes two panels, as one has too few sums to keep the units busy, or the last twice.
   */
  private static int nextPanel(int column, int end) {
    return column + WIDTH < end ? column + WIDTH : column;
  }

  private void productStrip(float[] row, int column, int next, float[] results) {
    FloatVector low = FloatVector.zero(FLOATS);
    FloatVector high = low;
    FloatVector nextLow = low;
    FloatVector nextHigh = low;
    int panel = column * channels;
    int nextPanel = next * channels;
    for (int c = 0; c < channels; c++) {
      FloatVector value = FloatVector.broadcast(FLOATS, row[c]);
      low = value.fma(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH), low);
      high = value.fma(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH + LANES), high);
      nextLow = value.fma(FloatVector.fromArray(FLOATS, panels, nextPanel + c * WIDTH), nextLow);
      nextHigh =
          value.fma(FloatVector.fromArray(FLOATS, panels, nextPanel + c * WIDTH + LANES), nextHigh);
    }
    low.intoArray(results, column);
    nextLow.intoArray(results, next);
    if (column + LANES < size) {
      high.intoArray(results, column + LANES);
    }
    if (next + LANES < size) {
      nextHigh.intoArray(results, next + LANES);
    }
  }

  private void distanceStrip(float[] row, int column, int next, float[] results) {
    FloatVector low = FloatVector.zero(FLOATS);
    FloatVector high = low;
    FloatVector nextLow = low;
    FloatVector nextHigh = low;
    int panel = column * channels;
    int nextPanel = next * channels;
    for (int c = 0; c < channels; c++) {
      FloatVector value = FloatVector.broadcast(FLOATS, row[c]);
      FloatVector gap = value.sub(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH));
      low = gap.fma(gap, low);
      gap = value.sub(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH + LANES));
      high = gap.fma(gap, high);
      gap = value.sub(FloatVector.fromArray(FLOATS, panels, nextPanel + c * WIDTH));
      nextLow = gap.fma(gap, nextLow);
      gap = value.sub(FloatVector.fromArray(FLOATS, panels, nextPanel + c * WIDTH + LANES));
      nextHigh = gap.fma(gap, nextHigh);
    }
    low.intoArray(results, column);
    nextLow.intoArray(results, next);
    if (column + LANES < size) {
      high.intoArray(results, column + LANES);
    }
    if (next + LANES < size) {
      nextHigh.intoArray(results, next + LANES);
    }
  }

  private void productTile(
      float[][] rows, int row, int last, int from, int column, float[][] results) {
    float[] a0 = rows[row];
    float[] a1 = rows[row + 1];
    float[] a2 = rows[Math.min(row + 2, last)];
    float[] a3 = rows[Math.min(row + 3, last)];
    FloatVector low0 = FloatVector.fromArray(FLOATS, ZEROS, 0);
    FloatVector low1 = FloatVector.fromArray(FLOATS, ZEROS, 1);
    FloatVector low2 = FloatVector.fromArray(FLOATS, ZEROS, 2);
    FloatVector low3 = FloatVector.fromArray(FLOATS, ZEROS, 3);
    FloatVector high0 = FloatVector.fromArray(FLOATS, ZEROS, 4);
    FloatVector high1 = FloatVector.fromArray(FLOATS, ZEROS, 5);
    FloatVector high2 = FloatVector.fromArray(FLOATS, ZEROS, 6);
    FloatVector high3 = FloatVector.fromArray(FLOATS, ZEROS, 7);
    int panel = column * channels;
    for (int c = from; c < channels; c++) {
      FloatVector low = FloatVector.fromArray(FLOATS, panels, panel + (c - from) * WIDTH);
      FloatVector high = FloatVector.fromArray(FLOATS, panels, panel + (c - from) * WIDTH + LANES);
      FloatVector value = FloatVector.broadcast(FLOATS, a0[c]);
      low0 = value.fma(low, low0);
      high0 = value.fma(high, high0);
      value = FloatVector.broadcast(FLOATS, a1[c]);
      low1 = value.fma(low, low1);
      high1 = value.fma(high, high1);
      value = FloatVector.broadcast(FLOATS, a2[c]);
      low2 = value.fma(low, low2);
      high2 = value.fma(high, high2);
      value = FloatVector.broadcast(FLOATS, a3[c]);
      low3 = value.fma(low, low3);
      high3 = value.fma(high, high3);
    }
    low0.intoArray(results[row], column);
    low1.intoArray(results[row + 1], column);
    low2.intoArray(results[Math.min(row + 2, last)], column);
    low3.intoArray(results[Math.min(row + 3, last)], column);
    if (column + LANES < size) {
      high0.intoArray(results[row], column + LANES);
      high1.intoArray(results[row + 1], column + LANES);
      high2.intoArray(results[Math.min(row + 2, last)], column + LANES);
      high3.intoArray(results[Math.min(row + 3, last)], column + LANES);
    }
  }

  private void distanceTile(float[][] rows, int row, int column, float[][] results) {
    float[] a0 = rows[row];
    float[] a1 = rows[row + 1];
    float[] a2 = rows[row + 2];
    float[] a3 = rows[row + 3];
    FloatVector low0 = FloatVector.fromArray(FLOATS, ZEROS, 0);
    FloatVector low1 = FloatVector.fromArray(FLOATS, ZEROS, 1);
    FloatVector low2 = FloatVector.fromArray(FLOATS, ZEROS, 2);
    FloatVector low3 = FloatVector.fromArray(FLOATS, ZEROS, 3);
    FloatVector high0 = FloatVector.fromArray(FLOATS, ZEROS, 4);
    FloatVector high1 = FloatVector.fromArray(FLOATS, ZEROS, 5);
    FloatVector high2 = FloatVector.fromArray(FLOATS, ZEROS, 6);
    FloatVector high3 = FloatVector.fromArray(FLOATS, ZEROS, 7);
    int panel = column * channels;
    for (int c = 0; c < channels; c++) {
      FloatVector low = FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH);
      FloatVector high = FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH + LANES);
      FloatVector value = FloatVector.broadcast(FLOATS, a0[c]);
      FloatVector gap = value.sub(low);
      low0 = gap.fma(gap, low0);
      gap = value.sub(high);
      high0 = gap.fma(gap, high0);
      value = FloatVector.broadcast(FLOATS, a1[c]);
      gap = value.sub(low);
      low1 = gap.fma(gap, low1);
      gap = value.sub(high);
      high1 = gap.fma(gap, high1);
      value = FloatVector.broadcast(FLOATS, a2[c]);
      gap = value.sub(low);
      low2 = gap.fma(gap, low2);
      gap = value.sub(high);
      high2 = gap.fma(gap, high2);
      value = FloatVector.broadcast(FLOATS, a3[c]);
      gap = value.sub(low);
      low3 = gap.fma(gap, low3);
      gap = value.sub(high);
      high3 = gap.fma(gap, high3);
    }
    low0.intoArray(results[row], column);
    low1.intoArray(results[row + 1], column);
    low2.intoArray(results[row + 2], column);
    low3.intoArray(results[row + 3], column);
    if (column + LANES < size) {
      high0.intoArray(results[row], column + LANES);
      high1.intoArray(results[row + 1], column + LANES);
      high2.intoArray(results[row + 2], column + LANES);
      high3.intoArray(results[row + 3], column + LANES);
    }
  }
}
