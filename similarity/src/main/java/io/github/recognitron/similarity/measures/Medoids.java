package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.PatternSpace;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Picks a central example of each category, at a cost that is linear in their number. */
public record Medoids<P>(PatternSpace<P> space, List<List<P>> models, Distance<P> distance) {
  /** Centrality is judged against at most so many evenly spaced examples. */
  private static final int PANEL = 16;

  /** Returns the position of the category's prototype among its examples. */
  public int of(int category) {
    List<P> own = models.get(category);
    int panel = Math.min(PANEL, own.size());
    double[] spread = new double[own.size()];
    for (int t = 0; t < spread.length; t++) {
      for (long k = 0; k < panel; k++) {
        spread[t] += distance.between(own.get(t), own.get((int) (k * own.size() / panel)));
      }
    }
    List<Integer> ranked =
        IntStream.range(0, own.size())
            .boxed()
            .sorted(Comparator.comparingDouble(t -> spread[t]))
            .toList();
    P rejected = space.zero();
    for (int t : ranked) {
      // Copies rank together, and need no second search.
      if (!space.isZero(own.get(t)) && !Objects.deepEquals(rejected, own.get(t))) {
        if (isApart(own.get(t), category)) {
          return t;
        }
        rejected = own.get(t);
      }
    }
    return ranked.get(0);
  }

  private boolean isApart(P model, int category) {
    return IntStream.range(0, models.size())
        .filter(j -> j != category)
        .allMatch(
            j -> models.get(j).stream().allMatch(other -> distance.between(model, other) > 0));
  }
}
