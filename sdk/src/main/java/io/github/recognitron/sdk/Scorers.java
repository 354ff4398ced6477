package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.classifiers.QuadraticNet;
import io.github.recognitron.classifiers.ensemble.Blending;
import io.github.recognitron.classifiers.ensemble.BoostedTrees;
import io.github.recognitron.classifiers.nets.JudgedDiscriminant;
import io.github.recognitron.classifiers.nets.NetScorer;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Validation;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.Ellipsoid;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.similarity.Window;
import io.github.recognitron.similarity.scoring.MeasureScorer;
import io.github.recognitron.similarity.scoring.NeighbourScorer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/**
 * The ways of scoring patterns, for {@link ClassifierTrainer#withScorer}. Each sets its own widths
 * from examples that are held out by group. Those of vectors expect coordinates that are centred,
 * and on comparable scales. Numbers in brackets are Suzuki's formulas.
 */
public final class Scorers {
  /** A covariance of more coordinates takes minutes to find and apply. */
  private static final int WIDEST_ELLIPSOID = 512;

  private static final List<Double> SHRINKAGES = List.of(0.5, 0.05, 0.2, 1.0);

  /** The bands of time warping, as shares of the longest example. */
  private static final List<Double> BANDS = List.of(0.1, 0.02, 1.0);

  private Scorers() {}

  /** Returns kernel least squares, which is usually the most accurate on vectors. */
  public static Scorer<float[]> leastSquares() {
    return LeastSquares::overVectors;
  }

  /**
   * Returns least squares under a kernel of your own, as {@link LeastSquares#overKernel} fits it.
   */
  public static <P> Scorer<P> leastSquares(Resemblance<P> kernel, double penalty) {
    return (models, job) -> LeastSquares.overKernel(models, kernel, penalty, job);
  }

  /** Returns the scorer by each category's nearest example under the Euclidean distance. */
  public static Scorer<float[]> nearest() {
    return overVectors(space -> nearest(Distances.euclidean(space)));
  }

  /** Returns the scorer by each category's nearest example (7.10), whose distance is the misfit. */
  public static <P> Scorer<P> nearest(Distance<P> distance) {
    return NeighbourScorer.nearest(distance);
  }

  /** Returns Parzen's estimate with a Gaussian window over the Euclidean distance (6.19, 6.37). */
  public static Scorer<float[]> parzen() {
    return overVectors(space -> parzen(Distances.euclidean(space), Window::gaussian));
  }

  /**
   * Returns Parzen's estimate over any distance.
   *
   * @param window gives the window of each width that is tried, as {@code Window::cauchy} does
   */
  public static <P> Scorer<P> parzen(Distance<P> distance, DoubleFunction<Window> window) {
    return NeighbourScorer.parzen(distance, window);
  }

  /**
   * Returns the scorer by the nearest example under the ellipsoid of the variation within
   * categories (7.18), whose shrinkage it chooses. It takes up to 512 coordinates.
   */
  public static Scorer<float[]> ellipsoid() {
    return overVectors(
        space -> {
          Require.that(
              space.dimension() <= WIDEST_ELLIPSOID,
              "an ellipsoid takes up to %d coordinates, not %d",
              WIDEST_ELLIPSOID,
              space.dimension());
          var learners = SHRINKAGES.stream().map(shrinkage -> ellipsoid(space, shrinkage)).toList();
          return (models, job) -> Validation.best(models, learners, job);
        });
  }

  private static BiFunction<TrainingSet<float[]>, Job, Discriminant<float[]>> ellipsoid(
      InnerProductSpace space, double shrinkage) {
    return (taught, job) -> {
      Ellipsoid shape = Ellipsoid.withinCategories(taught, shrinkage);
      var nearest = NeighbourScorer.nearest(Distances.euclidean(space));
      return new FeatureDiscriminant<>(shape, nearest.learn(taught.map(shape::features, job), job));
    };
  }

  /** Returns the scorer by each category's likest example under Dice's coefficient (6.12). */
  public static Scorer<float[]> dice() {
    return likest(Likeness::dice);
  }

  /** Returns the same under Jaccard's coefficient (9.45), which ranks examples as Dice's does. */
  public static Scorer<float[]> jaccard() {
    return likest(Likeness::jaccard);
  }

  /** Returns the same under the inner product (9.3), which cannot tell u from −u. */
  public static Scorer<float[]> innerProduct() {
    return likest(Likeness::squaredCosine);
  }

  private static Scorer<float[]> likest(Function<InnerProductSpace, Likeness<float[]>> likeness) {
    return overVectors(space -> nearest(Distances.complement(likeness.apply(space))));
  }

  /** Returns a two-layer net (11.1), with the distance from the nearest example as its misfit. */
  public static Scorer<float[]> twoLayerNet() {
    return judged(new NetScorer());
  }

  /** Returns a quadratic net (10.6) of up to 512 coordinates, with the same misfit. */
  public static Scorer<float[]> quadraticNet() {
    return judged(QuadraticNet::validated);
  }

  /** Returns {@link BoostedTrees}, for thresholds and interactions among useless coordinates. */
  public static Scorer<float[]> boostedTrees() {
    return judged(new BoostedTrees());
  }

  /**
   * Returns the {@link Blending} of two scorers that validation chooses. The first judges misfit.
   */
  public static <P> Scorer<P> blend(Scorer<P> first, Scorer<P> second) {
    return new Blending<>(first, second);
  }

  private static Scorer<float[]> judged(Scorer<float[]> net) {
    return (models, job) ->
        JudgedDiscriminant.join(net.fit(models, job), nearest().fit(models, job));
  }

  /** Returns the scorer by the nearest example under time warping (C.31), whose band it chooses. */
  public static Scorer<Sequence> timeWarping() {
    return (models, job) -> {
      int longest = models.inputs().stream().mapToInt(Sequence::length).max().orElse(0);
      TimeWarp warp = TimeWarp.of(FrameDistance.EUCLIDEAN);
      return Validation.best(
          BANDS.stream()
              .map(
                  share ->
                      nearest(warp.withBand((int) Math.ceil(share * longest))).fit(models, job))
              .toList(),
          models);
    };
  }

  /**
   * Returns the best, on held-out examples, of some designs from {@link Measures}.
   *
   * @param distance by which a central example of each category becomes its prototype
   */
  public static <P> Scorer<P> measure(
      PatternSpace<P> space,
      Distance<P> distance,
      List<Function<Exemplars<P, P>, SimilarityMeasure<P>>> designs) {
    return new MeasureScorer<>(space, distance, designs);
  }

  /** Returns a scorer of vectors applied to any type of pattern, through its features u(Tφ). */
  public static <P> Scorer<P> through(FeatureMap<P> features, Scorer<float[]> scorer) {
    return (models, job) -> {
      Fit<float[]> fit = scorer.fit(models.map(features::features, job), job);
      return fit.withDiscriminant(new FeatureDiscriminant<>(features, fit.discriminant()));
    };
  }

  /** Returns the scorer that is made for the examples' space, once that is known. */
  public static Scorer<float[]> overVectors(Function<InnerProductSpace, Scorer<float[]>> scorer) {
    return (models, job) ->
        scorer.apply(InnerProductSpace.real(models.input(0).length)).fit(models, job);
  }
}
