package io.github.recognitron.recall.windows;

import io.github.recognitron.core.Sequence;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Sketches the latest frames of a stream, in a time that does not depend on how many they are. A
 * sketch has, for each channel in turn: its <i>shape</i>, the mean of each part less the mean of
 * all; that mean, its <i>level</i>; and its <i>texture</i>, the logarithm of how much it changes
 * over a short and a longer step.
 */
final class Sketcher {
  static final int STEPS = 2;

  private static final int MOST_PARTS = 16;

  /** Changes below this, in spreads of the channel, all count as stillness. */
  private static final double STILL = 0.01;

  /** A wild reading counts as no more, so that it leaves the running sums their precision. */
  private static final float WILDEST = 1e4f;

  final int channels;
  final int parts;
  private final int[] steps;

  /** A ring of running sums, up to each frame: of every channel, then of its changes. */
  private final double[][] sums;

  private long frames;

  /** Suits its detail to the shortest example, and remembers so many frames. */
  Sketcher(int channels, int shortest, int memory) {
    this.channels = channels;
    parts = Math.min(MOST_PARTS, shortest);
    steps = new int[] {Math.max(1, shortest / 32), Math.max(2, shortest / 12)};
    sums = new double[Math.max(memory, 2 * steps[1]) + 2][channels * (1 + STEPS)];
  }

  /** Returns the values that each channel has in a sketch. */
  int width() {
    return parts + 1 + STEPS;
  }

  long frames() {
    return frames;
  }

  void reset() {
    frames = 0;
    Arrays.fill(sums[0], 0);
  }

  private double[] ago(int count) {
    return sums[(int) (Math.max(0, frames - count) % sums.length)];
  }

  void add(float[] frame) {
    frames++;
    double[] now = ago(0);
    double[] before = ago(1);
    for (int c = 0; c < channels; c++) {
      now[c] = before[c] + Math.max(-WILDEST, Math.min(WILDEST, frame[c]));
    }
    for (int s = 0; s < STEPS; s++) {
      double[] middle = ago(steps[s]);
      double[] first = ago(2 * steps[s]);
      for (int c = 0, at = channels * (1 + s); c < channels; c++, at++) {
        now[at] = before[at] + Math.abs(now[c] - 2 * middle[c] + first[c]) / steps[s];
      }
    }
  }

  /** Overwrites {@code sketch} with that of the last frames, which are at least {@link #parts}. */
  void sketch(int length, float[] sketch) {
    double[] now = ago(0);
    double[] start = ago(length);
    for (int part = 0, from = 0; part < parts; part++) {
      int to = (int) Math.round((part + 1.0) * length / parts);
      double[] early = ago(length - from);
      double[] late = ago(length - to);
      for (int c = 0; c < channels; c++) {
        sketch[c * width() + part] =
            (float) ((late[c] - early[c]) / (to - from) - (now[c] - start[c]) / length);
      }
      from = to;
    }
    for (int c = 0; c < channels; c++) {
      sketch[c * width() + parts] = (float) ((now[c] - start[c]) / length);
      for (int s = 0; s < STEPS; s++) {
        int within = Math.max(0, length - 2 * steps[s] + 1);
        int at = channels * (1 + s) + c;
        double change = (now[at] - ago(within)[at]) / Math.max(1, within);
        sketch[c * width() + parts + 1 + s] = (float) Math.log(change + STILL);
      }
    }
  }

  /** Forgets the stream, and returns the sketch of a whole series. */
  float[] sketch(Sequence series) {
    reset();
    IntStream.range(0, series.length()).forEach(t -> add(series.frame(t)));
    float[] sketch = new float[channels * width()];
    sketch(series.length(), sketch);
    reset();
    return sketch;
  }
}
