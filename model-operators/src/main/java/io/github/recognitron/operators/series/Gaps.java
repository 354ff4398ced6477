package io.github.recognitron.operators.series;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/** Checks a series, and fills its gaps. */
public final class Gaps {
  private Gaps() {}

  /**
   * Returns the series with each run of NaN replaced by the straight line between its neighbours,
   * or at an end by the nearest value. The argument is not changed.
   */
  public static double[][] filled(double[][] series, int channels) {
    Require.that(series.length > 0 && series[0].length > 0, "the series has no values");
    Require.that(
        series.length == channels,
        "expected %d channels, but got %d; a series has a row for each channel",
        channels,
        series.length);
    double[][] filled = new double[channels][];
    for (int c = 0; c < channels; c++) {
      if (series[c].length != series[0].length) {
        throw Require.failure(
            "channel %d has %d values, but channel 1 has %d",
            c + 1, series[c].length, series[0].length);
      }
      filled[c] = filled(series[c], c);
    }
    return filled;
  }

  private static double[] filled(double[] values, int channel) {
    double[] filled = values.clone();
    int known = -1;
    for (int t = 0; t < values.length; t++) {
      if (Double.isInfinite(values[t])) {
        throw Require.failure("frame %d, channel %d is %s", t + 1, channel + 1, values[t]);
      }
      if (!Double.isNaN(values[t])) {
        double start = values[known < 0 ? t : known];
        for (int gap = known + 1; gap < t; gap++) {
          filled[gap] = start + (values[t] - start) * (gap - known) / (t - known);
        }
        known = t;
      }
    }
    if (known < 0) {
      throw Require.failure("channel %d has no values, only gaps", channel + 1);
    }
    Arrays.fill(filled, known + 1, filled.length, values[known]);
    return filled;
  }
}
