package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Finds the stored patterns most like a query, by a distance between their models or between the
 * models' features (§2.2). The search is exact. Immutable.
 *
 * @param <P> the type of pattern
 */
public final class Retrieval<P> implements Part {
  private static final Comparator<Match<?>> NEAREST_FIRST =
      Comparator.<Match<?>>comparingDouble(Match::distance).thenComparingInt(Match::index);

  private final Index<P, ?> index;

  private Retrieval(Index<P, ?> index) {
    this.index = index;
  }

  /** Stores the patterns, to be compared by d(Tφ, Tη). */
  public static <P> Retrieval<P> of(
      List<P> stored, ModelOperator<P> operator, Distance<P> distance) {
    return of(new Representation<P, P>(operator, null), stored, distance);
  }

  /** Stores the patterns, to be compared by d(u(Tφ), u(Tη)). */
  public static <P> Retrieval<P> of(
      List<P> stored, ModelOperator<P> operator, FeatureMap<P> map, Distance<float[]> distance) {
    return of(new Representation<P, float[]>(operator, map), stored, distance);
  }

  private static <P, F> Retrieval<P> of(
      Representation<P, F> representation, List<P> stored, Distance<F> distance) {
    List<F> encoded = new ArrayList<>(stored.size());
    for (P pattern : stored) {
      encoded.add(
          Require.at("pattern " + (encoded.size() + 1), () -> representation.encode(pattern)));
    }
    return new Retrieval<>(new Index<>(representation, List.copyOf(stored), encoded, distance));
  }

  /** Returns the {@code count} nearest patterns, or all if there are fewer, nearest first. */
  public List<Match<P>> nearest(P query, int count) {
    Require.that(count >= 0, "the number of matches must be 0 or more, not %d", count);
    double[] distances = index.distances(query);
    PriorityQueue<Match<P>> kept = new PriorityQueue<>(NEAREST_FIRST.reversed());
    for (int i = 0; i < distances.length && count > 0; i++) {
      if (kept.size() < count) {
        kept.add(match(i, distances));
      } else if (distances[i] < kept.element().distance()) {
        kept.remove();
        kept.add(match(i, distances));
      }
    }
    return kept.stream().sorted(NEAREST_FIRST).toList();
  }

  /** Returns the patterns at most {@code limit} away, nearest first (2.3). */
  public List<Match<P>> within(P query, double limit) {
    Require.that(limit >= 0, "the limit must be 0 or more, not %s", limit);
    double[] distances = index.distances(query);
    return IntStream.range(0, distances.length)
        .filter(i -> distances[i] <= limit)
        .mapToObj(i -> match(i, distances))
        .sorted(NEAREST_FIRST)
        .toList();
  }

  private Match<P> match(int i, double[] distances) {
    return new Match<>(i, index.stored().get(i), distances[i]);
  }

  @Override
  public String partName() {
    return "retrieval";
  }

  @Override
  public void save(PartWriter out) {
    index.representation().save(out);
    out.writeList(index.stored()).write(index.distance());
  }

  static Retrieval<Object> read(PartReader in) {
    return Retrieval.<Object, Object>of(
        Representation.read(in), in.readList(Object.class), in.read(Distance.class));
  }

  /**
   * A stored pattern that was found. Equally near ones come in the order in which they were stored.
   *
   * @param index its position among the stored patterns, from 0
   * @param <P> the type of pattern
   */
  public record Match<P>(int index, P pattern, double distance) {}

  private record Index<P, F>(
      Representation<P, F> representation, List<P> stored, List<F> encoded, Distance<F> distance) {
    double[] distances(P pattern) {
      F query = representation.encode(pattern);
      double[] distances = new double[encoded.size()];
      for (int i = 0; i < distances.length; i++) {
        distances[i] = distance.between(query, encoded.get(i));
        if (!(distances[i] >= 0)) {
          throw Require.failure("the distance to pattern %d is %s", i + 1, distances[i]);
        }
      }
      return distances;
    }
  }
}
