package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.PackedVectors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Gives a discriminant of many features a misfit: how much of a pattern is left unexplained by the
 * best blend of the leading category's nearest examples. A blend follows the ways in which a
 * category varies, where the distance to one example would count them as misfit.
 */
public final class Spans implements Discriminant<float[]>, Part {
  /** So many of the features judge fit as well as all do. */
  private static final int MOST_FEATURES = 768;

  private static final int MOST_KEPT = 200;
  private static final int NEIGHBOURS = 10;

  /** Keeps a blend near its examples; a share of the squared distance to the nearest. */
  private static final double RIDGE = 0.05;

  /** The rounding of a square that is so many times the nearest would outweigh the ridge. */
  private static final float FARTHEST = 1000;

  private final Discriminant<float[]> fitted;
  private final List<float[][]> examples;
  private final List<PackedVectors> packed;

  /** An example's squared distances to its fellows, once they have been needed. */
  @SuppressWarnings("ArrayAsKeyOfSetOrMap") // Each example is one array.
  private final Map<float[], float[]> known = new ConcurrentHashMap<>();

  /** What each category's residuals are divided by. */
  private final double[] units;

  private Spans(Discriminant<float[]> fitted, List<float[][]> examples, double[] units) {
    Require.that(units.length == examples.size(), "categories and their units do not pair up");
    this.fitted = fitted;
    this.examples = examples;
    this.packed = examples.stream().map(PackedVectors::of).toList();
    this.units = units;
  }

  /**
   * Returns the fit with misfits, scaled so that 1 is the limit at the default refusal rate; or as
   * it is, if no example could be held out from others of its category.
   */
  public static Fit<float[]> judging(Fit<float[]> fit, TrainingSet<float[]> features, Job job) {
    List<List<Integer>> kept =
        features.byCategory().stream().map(own -> Lists.spread(own, MOST_KEPT)).toList();
    List<float[][]> examples =
        kept.stream()
            .map(own -> own.stream().map(i -> sketch(features.input(i))).toArray(float[][]::new))
            .toList();
    double[] units = new double[kept.size()];
    Spans spans = new Spans(fit.discriminant(), examples, units);
    List<Scores> scores = fit.heldOut();
    List<Double> residuals =
        job.map(
            scores.size(),
            k -> {
              int example = fit.judged().get(k);
              List<Integer> own = kept.get(scores.get(k).leader());
              return spans.residual(
                  features.input(example),
                  scores.get(k).leader(),
                  place -> features.group(own.get(place)) != features.group(example));
            });
    int[] fair =
        IntStream.range(0, scores.size())
            .filter(k -> residuals.get(k) > 0)
            .filter(k -> kept.get(features.category(fit.judged().get(k))).size() > 1)
            .toArray();
    if (fair.length == 0) {
      return fit;
    }
    double usual =
        StatUtils.percentile(Arrays.stream(fair).mapToDouble(residuals::get).toArray(), 50);
    for (int j = 0; j < units.length; j++) {
      int category = j;
      double[] own =
          Arrays.stream(fair)
              .filter(k -> scores.get(k).leader() == category)
              .mapToDouble(residuals::get)
              .toArray();
      // A category's own few examples are believed only half way.
      units[j] = own.length == 0 ? usual : Math.sqrt(usual * StatUtils.percentile(own, 50));
    }
    double limit =
        Typicality.fit(
                Arrays.stream(fair)
                    .mapToDouble(k -> spans.judged(scores.get(k), residuals.get(k)).misfit())
                    .toArray(),
                Double.POSITIVE_INFINITY)
            .limit(Typicality.DEFAULT_REFUSAL_RATE);
    Spans scaled =
        new Spans(
            fit.discriminant(), examples, Arrays.stream(units).map(unit -> unit * limit).toArray());
    return fit.withDiscriminant(scaled)
        .withHeldOut(
            IntStream.range(0, scores.size())
                .mapToObj(k -> scaled.judged(scores.get(k), residuals.get(k)))
                .toList());
  }

  private static float[] sketch(float[] features) {
    float[] sketch = new float[Math.min(MOST_FEATURES, features.length)];
    for (int k = 0; k < sketch.length; k++) {
      sketch[k] = features[(int) ((long) k * features.length / sketch.length)];
    }
    return sketch;
  }

  private Scores judged(Scores scores, double residual) {
    return scores.withMisfit(residual / units[scores.leader()]);
  }

  /**
   * Returns the least length of Σ w (x − example) where Σ w = 1; 0 if there is none to go by, or
   * the category has only one and so shows no variety.
   */
  private double residual(float[] features, int category, IntPredicate allowed) {
    float[] squares = squaredDistances(sketch(features), category);
    int[] least = Least.positions(squares, NEIGHBOURS, allowed);
    if (squares.length == 1 || least.length == 0 || squares[least[0]] == 0) {
      return 0;
    }
    double nearestSquare = squares[least[0]];
    int[] nearest =
        Arrays.stream(least).filter(i -> squares[i] <= FARTHEST * nearestSquare).toArray();
    // The products of the steps from x to the examples follow from the law of cosines.
    var gram = new DMatrixRMaj(nearest.length, nearest.length);
    for (int i = 0; i < nearest.length; i++) {
      float[] apart = squaredDistances(category, nearest[i]);
      for (int k = 0; k < nearest.length; k++) {
        gram.set(
            i, k, ((double) squares[nearest[i]] + squares[nearest[k]] - apart[nearest[k]]) / 2);
      }
      gram.add(i, i, RIDGE * nearestSquare);
    }
    double total = CommonOps_DDRM.invert(gram) ? CommonOps_DDRM.elementSum(gram) : 0;
    return Math.sqrt(total > 0 ? 1 / total : nearestSquare);
  }

  private float[] squaredDistances(int category, int example) {
    return known.computeIfAbsent(
        examples.get(category)[example], own -> squaredDistances(own, category));
  }

  private float[] squaredDistances(float[] point, int category) {
    return packed.get(category).squaredDistances(point, examples.get(category).length);
  }

  @Override
  public Scores score(float[] features, CategorySet among) {
    return scoreAll(List.of(features), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<float[]> features, List<CategorySet> among) {
    List<Scores> scores = fitted.scoreAll(features, among);
    return IntStream.range(0, scores.size())
        .mapToObj(
            i ->
                judged(
                    scores.get(i), residual(features.get(i), scores.get(i).leader(), any -> true)))
        .toList();
  }

  @Override
  public String partName() {
    return "spans";
  }

  @Override
  public void save(PartWriter out) {
    out.write(fitted).writeList(examples).write(units);
  }

  static Spans read(PartReader in) {
    return new Spans(
        in.read(Discriminant.class), in.readList(float[][].class), in.read(double[].class));
  }
}
