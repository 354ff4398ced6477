package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/** The values SM(φ, ω<sub>j</sub>) of one pattern: each in [0, 1], and summing to 1. */
public final class Similarities {
  /** Similarities that differ by less than this share are tied. */
  private static final double TIE = 1e-4;

  private final double[] values;
  private final boolean hasEvidence;
  private final int leader;

  private Similarities(double[] weights, boolean hasEvidence) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int j = 0; j < weights.length; j++) {
      weights[j] /= total;
    }
    this.values = weights;
    this.hasEvidence = hasEvidence;
    this.leader = Vectors.argMax(weights);
  }

  /**
   * Normalises the logarithms of affinities over the categories {@code among}; the others get 0.
   * Exact matches (+∞) share the whole weight. If every affinity is 0, gives the {@link #priors}.
   */
  public static Similarities of(Scores logAffinities, CategorySet among, Categories<?> categories) {
    if (logAffinities.size() != categories.size()) {
      throw Require.failure("%d scores for %d categories", logAffinities.size(), categories.size());
    }
    double top = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < among.size(); i++) {
      double score = logAffinities.get(among.get(i));
      if (Double.isNaN(score)) {
        throw Require.failure("the affinity for '%s' is NaN", categories.label(among.get(i)));
      }
      top = score > top ? score : top;
    }
    if (top == Double.NEGATIVE_INFINITY) {
      return priors(categories);
    }
    double[] weights = new double[categories.size()];
    for (int i = 0; i < among.size(); i++) {
      double score = logAffinities.get(among.get(i));
      weights[among.get(i)] = score == top ? 1 : Math.exp(score - top);
    }
    return new Similarities(weights, true);
  }

  /** Returns the categories' prior probabilities, marked as holding no evidence. */
  public static Similarities priors(Categories<?> categories) {
    return new Similarities(categories.priors(), false);
  }

  /** Returns the number of categories. */
  public int size() {
    return values.length;
  }

  /** Returns the similarity to one category. */
  public double get(int category) {
    return values[category];
  }

  /** Returns false if the pattern resembled nothing, so that these are only the priors. */
  public boolean hasEvidence() {
    return hasEvidence;
  }

  /** Returns the first of the most similar categories. */
  public int leader() {
    return leader;
  }

  /** Returns the categories that tie for the highest similarity. */
  public CategorySet leaders() {
    return near(1 - TIE);
  }

  /** Returns the categories whose similarity is positive and at least a share of the leader's. */
  public CategorySet near(double share) {
    double least = Math.max(Double.MIN_VALUE, share * values[leader]);
    return CategorySet.where(values.length, j -> values[j] >= least);
  }

  /** Shares the whole weight among {@code kept}, of which one must have a positive similarity. */
  public Similarities within(CategorySet kept) {
    double[] weights = new double[values.length];
    double total = 0;
    for (int i = 0; i < kept.size(); i++) {
      weights[kept.get(i)] = values[kept.get(i)];
      total += values[kept.get(i)];
    }
    Require.that(total > 0, "none of the categories %s has any similarity", kept);
    return new Similarities(weights, hasEvidence);
  }

  /** Returns a copy of the values. */
  public double[] toArray() {
    return values.clone();
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
