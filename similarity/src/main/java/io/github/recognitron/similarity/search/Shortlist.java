package io.github.recognitron.similarity.search;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.similarity.formulas.Coefficient;
import io.github.recognitron.similarity.formulas.Unlikeness;
import io.github.recognitron.similarity.formulas.VectorDistance;
import io.github.recognitron.similarity.formulas.WindowedDistance;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks from a category's examples those that may be the best match for a query, by comparing with
 * all of them at once in single precision. Only the few that it picks are then measured exactly.
 */
@FunctionalInterface
public interface Shortlist<F> {
  /** Fewer examples than this are quicker to measure one by one. */
  int FEWEST = 12;

  /** Far more than single precision can be out by. */
  float SLACK = 1e-3f;

  /** Returns the examples that are worth measuring. */
  List<F> of(F query);

  /** Returns the shortlist of the examples that may be nearest. */
  static <F> Shortlist<F> nearest(List<F> examples, Distance<F> distance) {
    if (examples.size() >= FEWEST) {
      if (distance instanceof Unlikeness<F> unlikeness) {
        return likest(examples, unlikeness.likeness());
      }
      if ((Object) distance instanceof TimeWarp warp && warp.isBanked()) {
        var bank = warp.toEach(cast(examples, Sequence.class));
        return query -> least(examples, bank.features((Sequence) query), 0);
      }
      if ((Object) distance instanceof VectorDistance vector && vector.isPlainlyEuclidean()) {
        var bank = new VectorBank(vector.space(), cast(examples, float[].class));
        return query -> least(examples, bank.squaredDistances((float[]) query), 0);
      }
    }
    return query -> examples;
  }

  /** Returns the shortlist of the examples that may be likest. */
  static <F> Shortlist<F> likest(List<F> examples, Likeness<F> likeness) {
    if (likeness instanceof WindowedDistance<F> windowed && windowed.window().sigma().isPresent()) {
      return nearest(examples, windowed.distance());
    }
    if (examples.size() >= FEWEST
        && (Object) likeness instanceof Coefficient coefficient
        && CoefficientBank.suits(coefficient)) {
      var bank = new CoefficientBank(coefficient, cast(examples, float[].class));
      return query -> least(examples, bank.unlikenesses((float[]) query), SLACK);
    }
    return query -> examples;
  }

  /** Returns the map from a query to all its distances, as {@link Distances#toEach} describes. */
  static <F> FeatureMap<F> distances(List<F> examples, Distance<F> distance) {
    if ((Object) distance instanceof TimeWarp warp) {
      var bank = warp.toEach(cast(examples, Sequence.class));
      return query -> bank.features((Sequence) query);
    }
    if ((Object) distance instanceof VectorDistance vector && vector.isPlainlyEuclidean()) {
      var bank = new VectorBank(vector.space(), cast(examples, float[].class));
      return query -> vector.ofSquares(bank.squaredDistances((float[]) query), examples.size());
    }
    if (distance instanceof Unlikeness<F> unlikeness
        && !unlikeness.logarithmic()
        && (Object) unlikeness.likeness() instanceof Coefficient coefficient
        && CoefficientBank.suits(coefficient)) {
      var bank = new CoefficientBank(coefficient, cast(examples, float[].class));
      return query -> bank.complements((float[]) query);
    }
    return query ->
        Vectors.narrow(
            examples.stream().mapToDouble(example -> distance.between(query, example)).toArray());
  }

  private static <T> List<T> cast(List<?> examples, Class<T> type) {
    return examples.stream().map(type::cast).toList();
  }

  /** Values that overflowed or underflowed tie with each other, and so all get on the list. */
  private static <F> List<F> least(List<F> examples, float[] values, float margin) {
    float least = Float.POSITIVE_INFINITY;
    for (int i = 0; i < examples.size(); i++) {
      least = values[i] < least ? values[i] : least;
    }
    float limit = least * (1 + SLACK) + margin + (float) Math.sqrt(Float.MIN_NORMAL);
    List<F> picked = new ArrayList<>(2);
    for (int i = 0; i < examples.size(); i++) {
      if (!(values[i] > limit)) {
        picked.add(examples.get(i));
      }
    }
    return picked;
  }
}
