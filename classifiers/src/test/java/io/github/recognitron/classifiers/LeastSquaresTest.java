package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Matrices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeastSquaresTest {
  private static final Job JOB = Job.defaults();
  private static final CategorySet BOTH = CategorySet.all(2);

  /** The sign of x·y, flipped with some probability. */
  private static List<Example<float[]>> crossed(int count, int width, double flips, long seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> Vectors.narrow(random.doubles(width, -1, 1).toArray()))
        .limit(count)
        .map(x -> Example.of(x, String.valueOf((x[0] * x[1] > 0) != (random.nextDouble() < flips))))
        .toList();
  }

  private static MaternResemblance kernel(List<float[]> sample) {
    return new MaternResemblance(Metric.euclidean(sample).times(2));
  }

  private static double accuracy(Discriminant<float[]> discriminant, int width) {
    TrainingSet<float[]> test = TrainingSet.of(crossed(1000, width, 0, 9));
    List<Scores> scores = discriminant.scoreAll(test.inputs(), Collections.nCopies(1000, BOTH));
    return IntStream.range(0, 1000)
            .map(i -> scores.get(i).leader() == test.category(i) ? 1 : 0)
            .sum()
        / 1000.0;
  }

  @Test
  void theFactorInvertsLikeADirectSolver() {
    List<float[]> points = TrainingSet.of(crossed(600, 5, 0, 1)).inputs();
    float[][] gram = kernel(points).to(points).featuresOfAll(points).toArray(new float[0][]);
    var inverse = new DMatrixRMaj(Arrays.stream(gram).map(Vectors::widen).toArray(double[][]::new));
    CommonOps_DDRM.addEquals(inverse, 0.05, CommonOps_DDRM.identity(600));
    CommonOps_DDRM.invert(inverse);
    Cholesky factor = new Cholesky(0.05, JOB);

    assertThat(factor.grow(Arrays.copyOf(gram, 101))).isTrue();
    assertThat(factor.grow(Arrays.copyOfRange(gram, 101, 600))).isTrue();

    float[][] seventh = new float[600][1];
    seventh[7][0] = 1;
    float[][] column = factor.solve(seventh);
    double[] diagonal = factor.inverseDiagonal(0);
    assertThat(factor.inverseDiagonal(333))
        .containsExactly(Arrays.copyOfRange(diagonal, 333, 600), within(1e-4));
    for (int i = 0; i < 600; i++) {
      assertThat(diagonal[i]).isCloseTo(inverse.get(i, i), withinPercentage(0.1));
      assertThat((double) column[i][0]).isCloseTo(inverse.get(i, 7), within(1e-3));
    }
  }

  @Test
  void anIndefiniteMatrixGetsALargerPenalty() {
    assertThat(Cholesky.atLeast(new float[][] {{1, 2}, {2, 1}}, 0.01, JOB).penalty())
        .isBetween(1.0, 4.0);
  }

  @Test
  void theKernelIsTheMaternFunctionOfTheDistance() {
    List<float[]> pair = List.of(new float[] {0, 0}, new float[] {3, 4});

    // The pair's variance is 1 when they are 2 apart, and the sharpness is 2.
    assertThat(kernel(pair).to(pair).features(pair.get(0)))
        .containsExactly(new float[] {1, (float) (5 * Math.exp(-4))}, within(1e-6f));
  }

  @Test
  void heldOutScoresAreThoseOfTrainingWithoutTheExample() {
    List<Example<float[]>> examples = crossed(40, 3, 0, 1);
    TrainingSet<float[]> all = TrainingSet.of(examples);
    MaternResemblance kernel = kernel(all.inputs());

    Scores heldOut = LeastSquares.overKernel(all, kernel, 0.05, JOB).heldOut().get(0);

    Scores retrained =
        LeastSquares.overKernel(TrainingSet.of(examples.subList(1, 40)), kernel, 0.05, JOB)
            .discriminant()
            .score(all.input(0), BOTH);
    assertThat(heldOut.toArray()).containsExactly(retrained.toArray(), within(1e-4));
    assertThat(heldOut.misfit()).isCloseTo(retrained.misfit(), within(1e-4));
  }

  @Test
  void ofManyExamplesSomeWholeGroupsAndEveryRareLabelAreJudged() {
    List<Example<float[]>> examples = new ArrayList<>(crossed(2600, 3, 0, 1));
    for (int i = 0; i < examples.size(); i++) {
      Example<float[]> given =
          i % 100 == 0 ? Example.of(examples.get(i).input(), "rare") : examples.get(i);
      examples.set(i, i < 1000 ? given.withGroup("pair " + i / 2) : given);
    }
    TrainingSet<float[]> all = TrainingSet.of(examples);
    MaternResemblance kernel = kernel(all.inputs());
    Fit<float[]> fit = LeastSquares.overKernel(all, kernel, 0.05, JOB);
    assertThat(fit.judged())
        .hasSizeBetween(2000, 2400)
        .containsAll(all.byCategory().get(all.labels().indexOf("rare")));
    for (int k : new int[] {0, fit.judged().size() - 1}) {
      int example = fit.judged().get(k);
      TrainingSet<float[]> others =
          all.subset(
              IntStream.range(0, 2600)
                  .filter(i -> all.group(i) != all.group(example))
                  .boxed()
                  .toList());
      Scores retrained =
          LeastSquares.overKernel(others, kernel, 0.05, JOB)
              .discriminant()
              .score(all.input(example), CategorySet.all(3));
      assertThat(fit.heldOut().get(k).toArray()).containsExactly(retrained.toArray(), within(2e-3));
      assertThat(fit.heldOut().get(k).misfit()).isCloseTo(retrained.misfit(), within(1e-4));
    }
  }

  @Test
  void normalEquationsAgreeWithTheExactSolution() {
    TrainingSet<float[]> examples = TrainingSet.of(crossed(60, 6, 0, 1));
    Targets targets = new Targets(examples);
    float[][] rows = examples.inputs().toArray(new float[0][]);

    Solution primal =
        NormalEquations.solve(
            some -> Arrays.stream(some).mapToObj(i -> rows[i]).toArray(float[][]::new),
            targets,
            1,
            JOB);

    float[][] gram = Matrices.product(rows, Matrices.transpose(rows));
    Solution dual =
        Solution.exact(Cholesky.atLeast(gram, primal.penalty(), JOB), targets.all(), targets);
    for (int i = 0; i < 60; i++) {
      assertThat(primal.heldOut()[i])
          .containsExactly(dual.heldOut()[primal.judged()[i]], within(1e-4f));
    }
  }

  @ParameterizedTest
  @CsvSource({"400,3", "60,200"})
  void featuresAreFittedLinearlyWhicheverAreFewer(int count, int width) {
    Random random = new Random(1);
    IntFunction<Example<float[]>> shifted =
        i ->
            Example.of(
                Vectors.narrow(
                    random.doubles(width, 1000, 1001 + 2 * (i % 2)).map(v -> v + i % 2).toArray()),
                "c" + i % 2);
    Fit<float[]> fit =
        LeastSquares.overFeatures(
            TrainingSet.of(IntStream.range(0, count).mapToObj(shifted).toList()), JOB);

    assertThat(
            IntStream.range(0, 100)
                .filter(
                    i ->
                        fit.discriminant().score(shifted.apply(i).input(), BOTH).leader() == i % 2))
        .hasSizeGreaterThan(95);
  }

  @Test
  void theMetricFindsTwoColumnsAmongTwelve() {
    TrainingSet<float[]> examples = TrainingSet.of(crossed(600, 12, 0, 1));

    assertThat(
            accuracy(
                LeastSquares.overKernel(examples, kernel(examples.inputs()), 0.04, JOB)
                    .discriminant(),
                12))
        .isLessThan(0.9);
    assertThat(accuracy(LeastSquares.overVectors(examples, JOB).discriminant(), 12))
        .isGreaterThan(0.93);
  }

  @ParameterizedTest
  @CsvSource({"0,0.99", "0.2,0.95"})
  void landmarksCopeWithCleanAndWithNoisyLabels(double flips, double least) {
    TrainingSet<float[]> examples = TrainingSet.of(crossed(7000, 2, flips, 1));

    Fit<float[]> fit = LeastSquares.overKernel(examples, kernel(examples.inputs()), 0.1, JOB);

    assertThat(((KernelDiscriminant<float[]>) fit.discriminant()).landmarks().size())
        .isLessThan(3500);
    assertThat(accuracy(fit.discriminant(), 2)).isGreaterThan(least);
  }
}
