package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A trained discriminant, with the scores that some examples got from training without them and the
 * rest of their {@linkplain TrainingSet#group group}. Probabilities, candidate sets and the limit
 * of "unknown" are all set from those.
 *
 * @param judged the positions of those examples in the training set
 * @param heldOut their scores, with their misfits
 * @param foreignMisfit a misfit that no real input should reach, or infinity if the scorer cannot
 *     say. It bounds the limit of "unknown" only where too few examples were held out to set it
 * @param <P> the type of pattern
 */
public record Fit<P>(
    Discriminant<P> discriminant,
    List<Integer> judged,
    List<Scores> heldOut,
    double foreignMisfit) {
  public Fit {
    Require.that(judged.size() == heldOut.size(), "examples and scores do not pair up");
    Require.that(foreignMisfit > 0, "a foreign misfit must be positive, not %s", foreignMisfit);
    judged = List.copyOf(judged);
    heldOut = List.copyOf(heldOut);
  }

  /** Makes a fit that names no foreign misfit. */
  public Fit(Discriminant<P> discriminant, List<Integer> judged, List<Scores> heldOut) {
    this(discriminant, judged, heldOut, Double.POSITIVE_INFINITY);
  }

  /** Returns a fit in which every example, in order, has held-out scores. */
  public static <P> Fit<P> of(Discriminant<P> discriminant, List<Scores> heldOut) {
    return new Fit<>(discriminant, IntStream.range(0, heldOut.size()).boxed().toList(), heldOut);
  }

  /** Returns this fit of a subset in terms of the whole set, given where its examples lie there. */
  public Fit<P> within(List<Integer> positions) {
    return new Fit<>(
        discriminant, judged.stream().map(positions::get).toList(), heldOut, foreignMisfit);
  }

  /** Returns this fit with the held-out scores of only the examples at some positions. */
  public Fit<P> judgedOnly(IntPredicate position) {
    List<Integer> kept =
        IntStream.range(0, judged.size())
            .filter(k -> position.test(judged.get(k)))
            .boxed()
            .toList();
    return new Fit<>(
        discriminant,
        kept.stream().map(judged::get).toList(),
        kept.stream().map(heldOut::get).toList(),
        foreignMisfit);
  }

  /** Returns the same held-out scores for a discriminant that wraps this one. */
  public <Q> Fit<Q> withDiscriminant(Discriminant<Q> wrapper) {
    return new Fit<>(wrapper, judged, heldOut, foreignMisfit);
  }

  /** Returns this fit with other held-out scores for the same examples. */
  public Fit<P> withHeldOut(List<Scores> scores) {
    return new Fit<>(discriminant, judged, scores, foreignMisfit);
  }

  /** Returns this fit with another {@link #foreignMisfit}. */
  public Fit<P> withForeignMisfit(double misfit) {
    return new Fit<>(discriminant, judged, heldOut, misfit);
  }
}
