package io.github.recognitron.core;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Real-valued functions g<sub>j</sub>, one for each category, larger where the category is more
 * likely. They need meet no axiom: an SM and a BSC are made from them.
 *
 * @param <P> the type of pattern
 */
@FunctionalInterface
public interface Discriminant<P> {
  /**
   * Returns g<sub>j</sub> of a model Tφ.
   *
   * @param among the categories whose scores will be read; the others may be left at any value
   */
  Scores score(P model, CategorySet among);

  /** Scores each model as {@link #score} does. Override it where a batch is faster. */
  default List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    return IntStream.range(0, models.size())
        .mapToObj(i -> score(models.get(i), among.get(i)))
        .toList();
  }
}
