package io.github.recognitron.operators.logs;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the channels that are the x, y and z of one vector, such as an acceleration. */
final class Axes {
  private Axes() {}

  /** Returns the first of every three channels in a row whose names differ only by x, y and z. */
  static int[] of(List<String> names) {
    List<String> lower = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    return IntStream.range(0, names.size() - 2)
        .filter(c -> areAxes(lower.get(c), lower.get(c + 1), lower.get(c + 2)))
        .toArray();
  }

  private static boolean areAxes(String x, String y, String z) {
    return IntStream.range(0, x.length())
        .anyMatch(
            at ->
                x.charAt(at) == 'x'
                    && y.equals(x.substring(0, at) + "y" + x.substring(at + 1))
                    && z.equals(x.substring(0, at) + "z" + x.substring(at + 1)));
  }

  /** Writes the channels, and after them the length of each vector. */
  static void withLengths(double[] values, int[] axes, double[] signals) {
    System.arraycopy(values, 0, signals, 0, values.length);
    for (int v = 0; v < axes.length; v++) {
      int c = axes[v];
      signals[values.length + v] = length(values[c], values[c + 1], values[c + 2]);
    }
  }

  static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
