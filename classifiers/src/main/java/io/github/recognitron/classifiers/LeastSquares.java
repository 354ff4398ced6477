package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Discriminants fitted by regularised least squares. The squared loss of Suzuki's nets (10.18),
 * with one target for the true category and another for the rest, has this closed form, and so does
 * the score that each example would get if its group were left out. Settings are chosen by those
 * scores.
 *
 * <p>Up to 5,000 examples are solved exactly, though under a kernel only about 2,000 get left-out
 * scores, and more where a label would have fewer than 100. Beyond 5,000 a subset serves as
 * landmarks, so that time and memory grow in proportion to the examples.
 */
public final class LeastSquares {
  private static final int MOST_EXACT = 5000;

  // Judging the last examples of an exact solution costs the cube of their number.
  private static final int ENOUGH_JUDGED = 2000;
  private static final int ENOUGH_OF_A_LABEL = 100;

  /** Each category has a column of targets and of weights. */
  private static final int MOST_CATEGORIES = 5000;

  /** The misfit of a vector so far from every example that its scores have all but faded. */
  private static final double FOREIGN = 1;

  /** Half of fewer examples than this are too few for a label's own candidate sets. */
  private static final int RARE = 40;

  private static final double EVEN_SHARPNESS = 0.6;
  private static final double EVEN_PENALTY = 0.005;

  private static final int BAND = 96;

  private LeastSquares() {}

  /**
   * Fits a kernel to vectors, choosing its width, its penalty, and which directions matter. The
   * coordinates should be centred, and on comparable scales.
   */
  public static Fit<float[]> overVectors(TrainingSet<float[]> examples, Job job) {
    checkVectors(examples);
    KernelSearch.Settings settings =
        new KernelSearch(examples.inputs(), targets(examples), job).run();
    // The metric flatters the examples that taught it, but a rare label cannot spare them.
    double[] counts = examples.counts();
    IntPredicate fair =
        i ->
            counts[examples.category(i)] < RARE || !settings.teachers().contains(examples.group(i));
    Fit<float[]> fit =
        overKernel(examples, settings.resemblance(), settings.penalty(), fair, job)
            .judgedOnly(fair);
    return allowingForFewExamples(Shortfall.weighing(fit), examples.size());
  }

  /**
   * The coordinates were scaled by these same examples, so new vectors lie farther off than
   * held-out ones did. With very few examples, they may lie as far off as other labels do.
   */
  private static Fit<float[]> allowingForFewExamples(Fit<float[]> fit, int count) {
    double allowance = count == 1 ? 0 : Math.pow((count + 1.0) / (count - 1), 2);
    List<Scores> heldOut =
        fit.heldOut().stream()
            .map(scores -> scores.withMisfit(allowance * scores.misfit()))
            .toList();
    double worst = heldOut.stream().mapToDouble(Scores::misfit).max().orElse(0);
    return fit.withHeldOut(heldOut).withForeignMisfit(Math.max(FOREIGN, worst));
  }

  /**
   * Fits a wide kernel to features that are all of one kind and finely measured, as a picture's
   * are. It searches for nothing, so it is several times quicker than {@link #overVectors}.
   */
  public static Fit<float[]> overEvenFeatures(TrainingSet<float[]> examples, Job job) {
    checkVectors(examples);
    Metric metric = Metric.euclidean(examples.inputs()).times(EVEN_SHARPNESS);
    return Shortfall.weighing(
            overKernel(examples, new MaternResemblance(metric), EVEN_PENALTY, job))
        .withForeignMisfit(FOREIGN * EVEN_SHARPNESS * EVEN_SHARPNESS);
  }

  /**
   * Fits the given kernel, which should be 1 from a pattern to itself. The held-out scores carry
   * each example's misfit to the landmarks of other groups.
   *
   * @param penalty is raised as far as an indefinite kernel needs; 0.01 to 1 is usual
   */
  public static <P> Fit<P> overKernel(
      TrainingSet<P> examples, Resemblance<P> resemblance, double penalty, Job job) {
    Require.that(penalty > 0, "the penalty must be positive, not %s", penalty);
    return overKernel(examples, resemblance, penalty, any -> true, job);
  }

  private static <P> Fit<P> overKernel(
      TrainingSet<P> examples,
      Resemblance<P> resemblance,
      double penalty,
      IntPredicate worthJudging,
      Job job) {
    Targets targets = targets(examples);
    if (examples.size() <= MOST_EXACT) {
      Targets.Split split =
          targets.judges(worthJudging, ENOUGH_JUDGED, ENOUGH_OF_A_LABEL, job.seed());
      int first = split.kept().length;
      int[] all =
          IntStream.concat(Arrays.stream(split.kept()), Arrays.stream(split.heldBack())).toArray();
      List<P> patterns = Arrays.stream(all).mapToObj(examples::input).toList();
      float[][] gram = Grams.of(patterns, resemblance, job);
      Cholesky factor =
          resemblance instanceof MaternResemblance
              ? Cholesky.atLeast(gram, penalty, job)
              : Cholesky.withRoom(gram, penalty, job);
      Solution solution = Solution.exact(factor, all, first, targets);
      return fit(
          new KernelDiscriminant<>(resemblance, patterns, solution.weights()),
          solution,
          i -> misfitWithout(targets.group(all[first + i]), gram[first + i], all, targets));
    }
    Landmarks.Choice choice =
        new Landmarks<>(examples.inputs(), targets, resemblance, job).solve(penalty);
    List<P> landmarks = Arrays.stream(choice.landmarks()).mapToObj(examples::input).toList();
    int[] judged = choice.solution().judged();
    float[][] rows =
        Grams.rows(
            Arrays.stream(judged).mapToObj(examples::input).toList(),
            resemblance.to(landmarks),
            job);
    return fit(
        new KernelDiscriminant<>(resemblance, landmarks, choice.solution().weights()),
        choice.solution(),
        i -> misfitWithout(targets.group(judged[i]), rows[i], choice.landmarks(), targets));
  }

  /** Clears a group's resemblances, and returns the misfit that is left. */
  private static double misfitWithout(int group, float[] row, int[] landmarks, Targets targets) {
    for (int k = 0; k < row.length; k++) {
      if (targets.group(landmarks[k]) == group) {
        row[k] = 0;
      }
    }
    return KernelDiscriminant.misfit(row);
  }

  /**
   * Fits a linear function of the features as they are scaled, choosing the penalty. There may be
   * far more features than examples. Misfit is not judged.
   */
  public static Fit<float[]> overFeatures(TrainingSet<float[]> examples, Job job) {
    checkVectors(examples);
    Targets targets = targets(examples);
    Moments moments = Moments.of(examples.inputs());
    float[] means = Vectors.narrow(moments.means());
    double spread = moments.spread();
    float scale = spread > 0 ? (float) (1 / spread) : 1;
    // Centred rows of unit mean length, and a last feature of 1 for the bias.
    List<float[]> rows =
        Lists.computed(
            examples.size(),
            i -> {
              float[] features = examples.input(i);
              float[] row = new float[means.length + 1];
              for (int k = 0; k < means.length; k++) {
                row[k] = (features[k] - means[k]) * scale;
              }
              row[means.length] = 1;
              return row;
            });
    Solution solution = linear(rows, targets, job);
    float[][] weights = Arrays.copyOf(solution.weights(), means.length);
    double[] biases = Vectors.widen(solution.weights()[means.length]);
    for (int k = 0; k < means.length; k++) {
      Rows.scale(weights[k], scale, 0);
      for (int j = 0; j < biases.length; j++) {
        biases[j] -= (double) weights[k][j] * means[k];
      }
    }
    return fit(
        new LinearDiscriminant(new Layer(weights, Vectors.narrow(biases))), solution, i -> 0);
  }

  private static Solution linear(List<float[]> rows, Targets targets, Job job) {
    double firstPenalty = 0.05;
    if (rows.get(0).length < Math.min(rows.size(), MOST_EXACT)) {
      return NormalEquations.solve(
          examples -> Arrays.stream(examples).mapToObj(rows::get).toArray(float[][]::new),
          targets,
          firstPenalty,
          job);
    }
    if (rows.size() > MOST_EXACT) {
      Landmarks.Choice choice =
          new Landmarks<>(rows, targets, LeastSquares::products, job).solve(firstPenalty);
      return collapsed(
          choice.solution(),
          Arrays.stream(choice.landmarks()).mapToObj(rows::get).toArray(float[][]::new));
    }
    float[][] matrix = rows.toArray(new float[0][]);
    float[][] gram = new float[matrix.length][matrix.length];
    Matrices.addLowerProduct(matrix, Matrices.transpose(matrix), gram, BAND, job);
    return collapsed(Solution.bestExact(gram, firstPenalty, targets.all(), targets, job), matrix);
  }

  /** Turns weights on landmarks into weights on features. */
  private static Solution collapsed(Solution solution, float[][] landmarks) {
    return solution.withWeights(
        Matrices.transpose(Matrices.product(Matrices.transpose(solution.weights()), landmarks)));
  }

  private static FeatureMap<float[]> products(List<float[]> landmarks) {
    float[][] columns = Matrices.transpose(landmarks.toArray(new float[0][]));
    return FeatureMap.batched(
        rows -> Arrays.asList(Matrices.product(rows.toArray(new float[0][]), columns)));
  }

  private static <P> Fit<P> fit(
      Discriminant<P> discriminant, Solution solution, IntToDoubleFunction misfit) {
    return new Fit<>(
        discriminant,
        Arrays.stream(solution.judged()).boxed().toList(),
        IntStream.range(0, solution.judged().length)
            .mapToObj(
                i ->
                    Scores.of(Vectors.widen(solution.heldOut()[i]))
                        .withMisfit(misfit.applyAsDouble(i)))
            .toList());
  }

  private static Targets targets(TrainingSet<?> examples) {
    Require.that(
        examples.labels().size() <= MOST_CATEGORIES,
        "there are %d different labels, and the limit is %d; are they ids or measurements?",
        examples.labels().size(),
        MOST_CATEGORIES);
    return new Targets(examples);
  }

  private static void checkVectors(TrainingSet<float[]> examples) {
    VectorSpace space = new VectorSpace(examples.input(0).length);
    examples.map(
        vector -> {
          space.check(vector);
          return vector;
        },
        Job.defaults().withThreads(1));
  }
}
