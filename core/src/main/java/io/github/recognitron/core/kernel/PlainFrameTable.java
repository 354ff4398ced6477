package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** Frames held as a row for each channel, so that loops run along the frames and are vectorised. */
final class PlainFrameTable implements FrameTable {
  private final float[][] byChannel;

  PlainFrameTable(float[][] byChannel) {
    this.byChannel = byChannel;
  }

  @Override
  public void squaredDistances(float[][] frames, int count, float[][] distances) {
    for (int i = 0; i < count; i++) {
      Arrays.fill(distances[i], 0, byChannel[0].length, 0);
    }
    int channel = 0;
    for (; channel + 3 <= byChannel.length; channel += 3) {
      for (int i = 0; i < count; i++) {
        addThree(frames[i], channel, distances[i]);
      }
    }
    for (; channel < byChannel.length; channel++) {
      for (int i = 0; i < count; i++) {
        addOne(frames[i][channel], byChannel[channel], distances[i]);
      }
    }
  }

  private void addThree(float[] frame, int channel, float[] sum) {
    float v0 = frame[channel];
    float v1 = frame[channel + 1];
    float v2 = frame[channel + 2];
    float[] r0 = byChannel[channel];
    float[] r1 = byChannel[channel + 1];
    float[] r2 = byChannel[channel + 2];
    for (int j = 0; j < r0.length; j++) {
      float d0 = v0 - r0[j];
      float d1 = v1 - r1[j];
      float d2 = v2 - r2[j];
      sum[j] += d0 * d0 + d1 * d1 + d2 * d2;
    }
  }

  private static void addOne(float value, float[] row, float[] sum) {
    for (int j = 0; j < row.length; j++) {
      sum[j] += (value - row[j]) * (value - row[j]);
    }
  }
}
