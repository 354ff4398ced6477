package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupsHeldOutTest {
  private static final Job JOB = Job.defaults();

  /** Each source has its own place and a label at random, so only a twin can tell the label. */
  private static TrainingSet<float[]> sources(int count, int copies, int width) {
    Random random = new Random(1);
    double[][] centres = new double[count][];
    boolean[] labels = new boolean[count];
    for (int s = 0; s < count; s++) {
      centres[s] = random.doubles(width).toArray();
      labels[s] = random.nextBoolean();
    }
    return TrainingSet.of(
        IntStream.range(0, count * copies)
            .mapToObj(
                i -> {
                  float[] point = new float[width];
                  for (int k = 0; k < width; k++) {
                    point[k] = (float) (centres[i % count][k] + 0.01 * random.nextGaussian());
                  }
                  return Example.of(point, "" + labels[i % count]).withGroup("s" + i % count);
                })
            .toList());
  }

  @Test
  void theClosedFormIsWhatTrainingWithoutTheGroupGives() {
    TrainingSet<float[]> all = sources(12, 70, 3);
    var kernel = new MaternResemblance(Metric.euclidean(all.inputs()));
    Fit<float[]> fit = LeastSquares.overKernel(all, kernel, 0.1, JOB);

    for (int example : List.of(0, 29)) {
      List<Integer> others =
          IntStream.range(0, all.size())
              .filter(i -> all.group(i) != all.group(example))
              .boxed()
              .toList();
      Scores expected =
          LeastSquares.overKernel(all.subset(others), kernel, 0.1, JOB)
              .discriminant()
              .score(all.input(example), CategorySet.where(2, j -> true));
      assertThat(fit.heldOut().get(example).toArray())
          .containsExactly(expected.toArray(), within(0.01));
      assertThat(fit.heldOut().get(example).misfit()).isCloseTo(expected.misfit(), within(1e-4));
    }
  }

  @ParameterizedTest
  @CsvSource({"kernel,200,3,8", "kernel,600,9,8", "linear,100,3,400", "linear,300,3,280"})
  void noTwinVouchesForAnExample(String method, int count, int copies, int width) {
    TrainingSet<float[]> all = sources(count, copies, width);
    Fit<float[]> fit =
        method.equals("kernel")
            ? LeastSquares.overKernel(
                all, new MaternResemblance(Metric.euclidean(all.inputs()).times(4)), 0.1, JOB)
            : LeastSquares.overFeatures(all, JOB);

    long right =
        IntStream.range(0, fit.judged().size())
            .filter(k -> fit.heldOut().get(k).leader() == all.category(fit.judged().get(k)))
            .count();
    assertThat(fit.judged()).hasSizeGreaterThan(200);
    assertThat((double) right / fit.judged().size()).isLessThan(0.7);
  }
}
