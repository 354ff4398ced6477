package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.testkit.AxiomsAssert;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SteepestDescentTest {
  private static final CategorySet BOTH = CategorySet.all(2);

  /** The signs of the two coordinates agree or differ, which no straight line can tell. */
  private static TrainingSet<float[]> quadrants() {
    Random random = new Random(1);
    return TrainingSet.of(
        Stream.generate(
                () ->
                    Vectors.narrow(
                        random.doubles(2, -1, 1).map(x -> x / 2 + Math.signum(x) / 2).toArray()))
            .limit(100)
            .map(u -> Example.of(u, u[0] * u[1] > 0 ? "agree" : "differ"))
            .toList());
  }

  @Property(seed = "1", tries = 30)
  void slopesMatchFiniteDifferences(@ForAll long seed, @ForAll Activation activation) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] u = Vectors.narrow(random.doubles(3, -1, 1).toArray());
    for (Descending net :
        List.of(
            new Descending.Quadratic(3, 2), new Descending.TwoLayer(3, 4, activation, random))) {
      double[] weights = net.weights();
      double[] slopes = new double[weights.length];
      double[] unused = new double[weights.length];
      net.evaluate(u, slopes);
      for (int i = 0; i < weights.length; i++) {
        weights[i] += 5e-4;
        double above = net.evaluate(u, unused);
        weights[i] -= 1e-3;
        double below = net.evaluate(u, unused);
        weights[i] += 5e-4;
        assertThat(slopes[i]).isCloseTo((above - below) / 1e-3, within(1e-3));
      }
    }
  }

  @Test
  void theFirstStepIsAsPrinted() {
    // V2, V1 and V0 start at 1/4, 1/3 and 1/2, so g(2) = 13/6. Their first rates are 1/3, 1/2 and
    // 1.
    double error = 13 / 6.0 - 1;
    double expected = 9 * (1 / 4.0 - error * 4 / 3) + 3 * (1 / 3.0 - error) + (1 / 2.0 - error);
    var net =
        SteepestDescent.of(1)
            .quadratic(TrainingSet.of(List.of(Example.of(new float[] {2}, "a"))), Job.defaults());
    assertThat(net.score(new float[] {3}, CategorySet.all(1)).get(0))
        .isCloseTo(expected, within(1e-5));
  }

  @Test
  void bothNetsLearnWhatNoLineCanAndMeetTheAxioms() {
    TrainingSet<float[]> set = quadrants();
    var space = new VectorSpace(2);
    ModelOperator<float[]> operator =
        u -> space.isZero(u) ? u : space.scale(u, 1.0 / Vectors.peak(u));
    var categories = Categories.of(set.labels(), List.of(new float[] {1, 1}, new float[] {1, -1}));
    for (Discriminant<float[]> net :
        List.of(
            SteepestDescent.of(20).quadratic(set, Job.defaults()),
            SteepestDescent.of(40)
                .withGain(8)
                .withTargets(1, 0.5)
                .twoLayer(set, 12, Activation.RAMP, Job.defaults()))) {
      assertThat(
              IntStream.range(0, set.size())
                  .filter(i -> net.score(set.input(i), BOTH).leader() == set.category(i)))
          .hasSizeGreaterThan(90);
      var measure = DiscriminantSimilarity.positivePart(space, operator, categories, net);
      AxiomsAssert.assertThat(
              Axioms.of(space, operator, set.inputs())
                  .withSimilarity(measure)
                  .withClassifier(new SimilarityCut<>(measure, 0))
                  .withMutualExclusion()
                  .onOneThread())
          .hold();
    }
  }

  @Test
  void theClosedFormReachesTheTargetsWhereAQuadraticCan() {
    var corners =
        quadrants().map(u -> new float[] {Math.signum(u[0]), Math.signum(u[1])}, Job.defaults());
    assertThat(QuadraticNet.fit(corners, Job.defaults()).score(new float[] {1, -1}, BOTH).toArray())
        .containsExactly(new double[] {-1, 1}, within(0.01));
  }

  @Test
  void threadsChangeNoByteAndTheFileLoads() throws IOException {
    List<byte[]> files = new ArrayList<>();
    QuadraticNet net = null;
    for (int threads : new int[] {1, 8}) {
      var bytes = new ByteArrayOutputStream();
      net = SteepestDescent.of(2).quadratic(quadrants(), Job.defaults().withThreads(threads));
      ModelFile.save(net, bytes);
      files.add(bytes.toByteArray());
    }
    assertThat(files.get(0)).isEqualTo(files.get(1));
    QuadraticNet loaded =
        ModelFile.load(new ByteArrayInputStream(files.get(0)), QuadraticNet.class);
    float[] u = {0.3f, -0.9f};
    assertThat(loaded.score(u, BOTH).toArray()).containsExactly(net.score(u, BOTH).toArray());
  }

  @Test
  void divergenceIsReported() {
    var large = quadrants().map(u -> new float[] {100 * u[0], 100 * u[1]}, Job.defaults());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SteepestDescent.of(1).quadratic(large, Job.defaults()))
        .withMessageContaining("'agree' diverged");
  }
}
