package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** Vectors held as a row for each channel, so that loops run along them and are vectorised. */
final class PlainPackedVectors implements PackedVectors {
  private final float[][] byChannel;

  PlainPackedVectors(float[][] byChannel) {
    this.byChannel = byChannel;
  }

  @Override
  public void products(float[][] rows, int count, float[][] results) {
    for (int i = 0; i < count; i++) {
      Arrays.fill(results[i], 0, byChannel[0].length, 0);
    }
    PlainProduct.add(rows, count, byChannel, results);
  }

  @Override
  public void squaredDistances(float[][] rows, int count, int from, int to, float[][] results) {
    for (int i = 0; i < count; i++) {
      Arrays.fill(results[i], from, to, 0);
    }
    int channel = 0;
    for (; channel + 3 <= byChannel.length; channel += 3) {
      for (int i = 0; i < count; i++) {
        addThree(rows[i], channel, from, to, results[i]);
      }
    }
    for (; channel < byChannel.length; channel++) {
      for (int i = 0; i < count; i++) {
        addOne(rows[i][channel], byChannel[channel], from, to, results[i]);
      }
    }
  }

  private void addThree(float[] frame, int channel, int from, int to, float[] sum) {
    float v0 = frame[channel];
    float v1 = frame[channel + 1];
    float v2 = frame[channel + 2];
    float[] r0 = byChannel[channel];
    float[] r1 = byChannel[channel + 1];
    float[] r2 = byChannel[channel + 2];
    for (int j = from; j < to; j++) {
      float d0 = v0 - r0[j];
      float d1 = v1 - r1[j];
      float d2 = v2 - r2[j];
      sum[j] += d0 * d0 + d1 * d1 + d2 * d2;
    }
  }

  private static void addOne(float value, float[] row, int from, int to, float[] sum) {
    for (int j = from; j < to; j++) {
      sum[j] += (value - row[j]) * (value - row[j]);
    }
  }
}
