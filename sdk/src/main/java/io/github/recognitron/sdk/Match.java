package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.internal.Least;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A stored example that an input was compared with.
 *
 * @param name the example's name
 * @param label its label
 * @param distance how far the input is from it, on the recogniser's own scale
 * @param alignment for sequences, the frames that were paired, in order; otherwise empty
 */
public record Match(String name, String label, double distance, List<FramePair> alignment) {
  public Match {
    alignment = List.copyOf(alignment);
  }

  /** Returns the nearest of some examples, given the distance to each. */
  static List<Match> nearest(List<? extends Example<?>> examples, double[] distances, int count) {
    return nearest(examples, distances, count, example -> List.of());
  }

  /** Does the same, and aligns only those that it returns. */
  static List<Match> nearest(
      List<? extends Example<?>> examples,
      double[] distances,
      int count,
      IntFunction<List<FramePair>> alignment) {
    return Least.sortedPositions(distances, count).stream()
        .map(
            i ->
                new Match(
                    examples.get(i).name(),
                    examples.get(i).label(),
                    distances[i],
                    alignment.apply(i)))
        .toList();
  }
}
