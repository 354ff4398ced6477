package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Patterns made from prototypes, and a diagnostic of them (Suzuki, chapter 4). */
public final class Prototypes {
  /** A model with less than this share of its length outside a span lies in it. */
  private static final double ROUNDING = 1e-5;

  private Prototypes() {}

  /** Returns the mean pattern ξ = Σ p(C<sub>j</sub>) ω<sub>j</sub> (4.23). */
  public static <P> P mean(PatternSpace<P> space, Categories<P> categories) {
    categories.prototypes().forEach(space::check);
    return space.blend(categories.prototypes(), categories.priors());
  }

  /**
   * Returns the mean pattern after a category is added, whose prior the others give up in
   * proportion to their own (4.36). A prior of 1/k for the kth gives the arithmetic mean (4.45).
   */
  public static <P> P updatedMean(PatternSpace<P> space, P mean, P prototype, double prior) {
    Require.that(prior > 0 && prior < 1, "the new prior must be between 0 and 1, not %s", prior);
    space.check(mean);
    space.check(prototype);
    return space.blend(List.of(mean, prototype), new double[] {1 - prior, prior});
  }

  /**
   * Makes a new example by simplex crossover (4.1-4.6): a point drawn uniformly from the parents'
   * simplex, after that is enlarged about its centre.
   *
   * @param expansion ε; √(parents + 1) gives the children the parents' covariance
   */
  public static float[] crossover(List<float[]> parents, double expansion, RandomGenerator random) {
    Require.that(!parents.isEmpty(), "a crossover needs at least one parent");
    Require.that(
        expansion > 0 && Double.isFinite(expansion),
        "the expansion must be positive, not %s",
        expansion);
    VectorSpace space = new VectorSpace(parents.get(0).length);
    parents.forEach(space::check);
    // The recursion 4.3, unrolled into the child's share of each parent.
    double[] shares = new double[parents.size()];
    double left = 1;
    for (int k = shares.length - 1; k >= 0; k--) {
      double passedOn = k == 0 ? 0 : Math.pow(random.nextDouble(), 1.0 / k);
      shares[k] = expansion * left * (1 - passedOn) + (1 - expansion) / shares.length;
      left *= passedOn;
    }
    return space.blend(parents, shares);
  }

  /**
   * Returns the categories whose models are linear combinations of earlier categories' models. The
   * paper asks that there be none (A3.4), which cannot hold with more categories than dimensions.
   * Recall works without it, but a blend of prototypes may then pass for another prototype.
   */
  public static CategorySet dependent(
      ModelOperator<float[]> operator, Categories<float[]> categories) {
    categories.prototypes().forEach(new VectorSpace(categories.prototype(0).length)::check);
    List<double[]> orthogonal = new ArrayList<>();
    boolean[] dependent = new boolean[categories.size()];
    for (int j = 0; j < dependent.length; j++) {
      double[] rest = Vectors.widen(operator.apply(categories.prototype(j)));
      double whole = dot(rest, rest);
      for (double[] axis : orthogonal) {
        double share = dot(rest, axis) / dot(axis, axis);
        Arrays.setAll(rest, i -> rest[i] - share * axis[i]);
      }
      dependent[j] = dot(rest, rest) <= ROUNDING * ROUNDING * whole;
      if (!dependent[j]) {
        orthogonal.add(rest);
      }
    }
    return CategorySet.where(dependent.length, j -> dependent[j]);
  }

  static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }
}
