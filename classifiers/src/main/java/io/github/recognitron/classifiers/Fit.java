package io.github.recognitron.classifiers;

import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A trained discriminant, with the scores that some examples got from training without them. Those
 * are what {@link Calibration} needs.
 *
 * @param judged the positions of those examples in the training set
 * @param heldOut their scores
 * @param <P> the type of pattern
 */
public record Fit<P>(Discriminant<P> discriminant, List<Integer> judged, List<Scores> heldOut) {
  public Fit {
    Require.that(judged.size() == heldOut.size(), "examples and scores do not pair up");
    judged = List.copyOf(judged);
    heldOut = List.copyOf(heldOut);
  }

  /** Returns a fit in which every example, in order, has held-out scores. */
  public static <P> Fit<P> of(Discriminant<P> discriminant, List<Scores> heldOut) {
    return new Fit<>(discriminant, IntStream.range(0, heldOut.size()).boxed().toList(), heldOut);
  }

  /** Returns this fit of a subset in terms of the whole set, given where its examples lie there. */
  public Fit<P> within(List<Integer> positions) {
    return new Fit<>(discriminant, judged.stream().map(positions::get).toList(), heldOut);
  }

  /** Returns the same held-out scores for a discriminant that wraps this one. */
  public <Q> Fit<Q> withDiscriminant(Discriminant<Q> wrapper) {
    return new Fit<>(wrapper, judged, heldOut);
  }
}
