package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.FrameTable;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** Frames in panels two vectors wide, over which four other frames pass at a time. */
final class VectorFrameTable implements FrameTable {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final int WIDTH = 2 * LANES;
  private static final int ROWS = 4;

  private final int channels;
  private final int size;
  private final float[] panels;

  VectorFrameTable(float[][] byChannel) {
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
  public void squaredDistances(float[][] frames, int count, float[][] distances) {
    int row = 0;
    for (; row + ROWS <= count; row += ROWS) {
      for (int column = 0; column < size; column += WIDTH) {
        tile(frames, row, column, distances);
      }
    }
    for (; row < count; row++) {
      for (int column = 0; column < size; column += WIDTH) {
        strip(frames[row], column, distances[row]);
      }
    }
  }

  private void strip(float[] frame, int column, float[] distances) {
    FloatVector low = FloatVector.zero(FLOATS);
    FloatVector high = low;
    int panel = column * channels;
    for (int c = 0; c < channels; c++) {
      FloatVector value = FloatVector.broadcast(FLOATS, frame[c]);
      FloatVector gap = value.sub(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH));
      low = gap.fma(gap, low);
      gap = value.sub(FloatVector.fromArray(FLOATS, panels, panel + c * WIDTH + LANES));
      high = gap.fma(gap, high);
    }
    low.intoArray(distances, column);
    if (column + LANES < size) {
      high.intoArray(distances, column + LANES);
    }
  }

  private void tile(float[][] frames, int row, int column, float[][] distances) {
    float[] a0 = frames[row];
    float[] a1 = frames[row + 1];
    float[] a2 = frames[row + 2];
    float[] a3 = frames[row + 3];
    FloatVector low0 = FloatVector.zero(FLOATS);
    FloatVector low1 = low0;
    FloatVector low2 = low0;
    FloatVector low3 = low0;
    FloatVector high0 = low0;
    FloatVector high1 = low0;
    FloatVector high2 = low0;
    FloatVector high3 = low0;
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
    low0.intoArray(distances[row], column);
    low1.intoArray(distances[row + 1], column);
    low2.intoArray(distances[row + 2], column);
    low3.intoArray(distances[row + 3], column);
    if (column + LANES < size) {
      high0.intoArray(distances[row], column + LANES);
      high1.intoArray(distances[row + 1], column + LANES);
      high2.intoArray(distances[row + 2], column + LANES);
      high3.intoArray(distances[row + 3], column + LANES);
    }
  }
}
