package io.github.recognitron.core;

import java.util.Arrays;

/** An unnormalised score for each category, and how badly the pattern fits anything known. */
public final class Scores {
  private final double[] values;
  private final double misfit;

  private Scores(double[] values, double misfit) {
    this.values = values;
    this.misfit = misfit;
  }

  /** Wraps the values, which the caller must not change afterwards. Fit is not judged. */
  public static Scores of(double... values) {
    return new Scores(values, 0);
  }

  /** Returns these scores with a {@link #misfit()}. */
  public Scores withMisfit(double misfit) {
    return new Scores(values, misfit);
  }

  /** Returns the number of categories. */
  public int size() {
    return values.length;
  }

  /** Returns one category's score. */
  public double get(int category) {
    return values[category];
  }

  /** Returns by how much a category's score leads the best of the others; negative if it trails. */
  public double margin(int category) {
    double rival = -Double.MAX_VALUE;
    for (int j = 0; j < values.length; j++) {
      rival = j != category && values[j] > rival ? values[j] : rival;
    }
    return values[category] - rival;
  }

  /** Returns the first category with the highest score. */
  public int leader() {
    return Vectors.argMax(values);
  }

  /**
   * Returns how far the pattern is from what was learned, on the scorer's own scale, or 0 if that
   * is not judged. Normalised similarities cannot tell this: they give noise a best category too.
   */
  public double misfit() {
    return misfit;
  }

  /** Returns shares in proportion to exp(sharpness × score), which sum to 1. */
  public double[] softmax(double sharpness) {
    double top = values[leader()];
    double[] shares = new double[values.length];
    double total = 0;
    for (int j = 0; j < shares.length; j++) {
      shares[j] = values[j] == top ? 1 : Math.exp(sharpness * (values[j] - top));
      total += shares[j];
    }
    for (int j = 0; j < shares.length; j++) {
      shares[j] /= total;
    }
    return shares;
  }

  /** Returns a copy of the scores. */
  public double[] toArray() {
    return values.clone();
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
