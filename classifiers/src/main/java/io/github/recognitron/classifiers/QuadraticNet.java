package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The discriminants g<sub>j</sub>(u) = Σ<sub>k,l</sub> V<sub>2</sub>(j, k, l) u<sub>k</sub>
 * u<sub>l</sub> + Σ<sub>l</sub> V<sub>1</sub>(j, l) u<sub>l</sub> + V<sub>0</sub>(j) (Suzuki,
 * 10.6). Immutable.
 *
 * <p>{@link DiscriminantSimilarity#positivePart} makes the SM 10.7 of it, and a {@link
 * io.github.recognitron.core.SimilarityCut} of that the BSC 10.8.
 */
public final class QuadraticNet implements Discriminant<float[]>, Part {
  /** So many features give about 130,000 weights a category. */
  private static final int MOST_FEATURES = 512;

  private final int features;
  private final Discriminant<float[]> overTerms;
  private final boolean fromShares;

  /**
   * Makes a net of a linear function of the {@link #terms}.
   *
   * @param fromShares whether that aims at 0 and 1, and must be stretched to ±1
   */
  QuadraticNet(int features, Discriminant<float[]> overTerms, boolean fromShares) {
    termCount(features);
    this.features = features;
    this.overTerms = overTerms;
    this.fromShares = fromShares;
  }

  /**
   * Minimises the squared error from the targets ±1 (10.18) in closed form, with a penalty chosen
   * by leaving examples out. The features should be centred, and on comparable scales.
   */
  public static QuadraticNet fit(TrainingSet<float[]> examples, Job job) {
    return new QuadraticNet(
        examples.input(0).length, overTerms(examples, job).discriminant(), true);
  }

  /**
   * Fits as {@link #fit} does, but to the targets 0 and 1, and also returns the held-out scores.
   */
  public static Fit<float[]> validated(TrainingSet<float[]> examples, Job job) {
    Fit<float[]> fit = overTerms(examples, job);
    return fit.withDiscriminant(
        new QuadraticNet(examples.input(0).length, fit.discriminant(), false));
  }

  private static Fit<float[]> overTerms(TrainingSet<float[]> examples, Job job) {
    VectorSpace space = new VectorSpace(examples.input(0).length);
    termCount(space.dimension());
    return LeastSquares.overFeatures(
        examples.map(
            u -> {
              space.check(u);
              return terms(u);
            },
            job),
        job);
  }

  static int termCount(int features) {
    Require.that(
        features > 0 && features <= MOST_FEATURES,
        "a quadratic net takes from 1 to %d features, not %d",
        MOST_FEATURES,
        features);
    return features * (features + 3) / 2;
  }

  /** Returns each u<sub>k</sub>, followed by its products with the u<sub>l</sub> for l ≤ k. */
  static float[] terms(float[] u) {
    float[] terms = new float[termCount(u.length)];
    int at = 0;
    for (int k = 0; k < u.length; k++) {
      terms[at++] = u[k];
      for (int l = 0; l <= k; l++) {
        terms[at++] = u[k] * u[l];
      }
    }
    return terms;
  }

  @Override
  public Scores score(float[] u, CategorySet among) {
    return scoreAll(List.of(u), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<float[]> all, List<CategorySet> among) {
    all.forEach(new VectorSpace(features)::check);
    List<Scores> scores = overTerms.scoreAll(all.stream().map(QuadraticNet::terms).toList(), among);
    return fromShares ? scores.stream().map(QuadraticNet::stretched).toList() : scores;
  }

  private static Scores stretched(Scores shares) {
    return Scores.of(Arrays.stream(shares.toArray()).map(share -> 2 * share - 1).toArray());
  }

  @Override
  public String partName() {
    return "quadratic-net";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(features).write(overTerms).writeBoolean(fromShares);
  }

  static QuadraticNet read(PartReader in) {
    return new QuadraticNet(in.readInt(), in.read(LinearDiscriminant.class), in.readBoolean());
  }
}
