package io.github.recognitron.core;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The similarity measure SM, which shares one unit of similarity among the categories.
 *
 * <p><b>Axiom 2.</b>
 *
 * <ol type="i">
 *   <li>SM(ω<sub>i</sub>, ω<sub>j</sub>) is 1 if i = j and 0 otherwise.
 *   <li>SM(φ, ω<sub>j</sub>) lies in [0, 1] and sums to 1 over j.
 *   <li>SM(Tφ, ω<sub>j</sub>) = SM(φ, ω<sub>j</sub>).
 * </ol>
 *
 * <p>An implementation gives unnormalised affinities, and {@link Similarities} normalises them,
 * which settles (ii). Applying T first settles (iii). It must be safe to share between threads.
 *
 * @param <P> the type of pattern
 */
public interface SimilarityMeasure<P> {
  /** Returns the categories, with their prototypes ω<sub>j</sub>. */
  Categories<P> categories();

  /**
   * Returns the logarithm of the pattern's affinity for each category: −∞ for none, and +∞ for an
   * exact match.
   *
   * @param among the categories whose scores will be read; the others may be left at any value
   */
  Scores logAffinities(P pattern, CategorySet among);

  /** Scores each pattern as {@link #logAffinities} does. Override it where a batch is faster. */
  default List<Scores> logAffinitiesOfAll(List<P> patterns, List<CategorySet> among) {
    return IntStream.range(0, patterns.size())
        .mapToObj(i -> logAffinities(patterns.get(i), among.get(i)))
        .toList();
  }

  /** Returns SM(φ, ω<sub>j</sub>) for every category j. */
  default Similarities similarities(P pattern) {
    CategorySet all = categories().all();
    return Similarities.of(logAffinities(pattern, all), all, categories());
  }
}
