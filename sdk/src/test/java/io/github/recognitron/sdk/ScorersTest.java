package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.similarity.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ScorersTest {
  private static final InnerProductSpace SPACE = InnerProductSpace.real(3);
  private static final Job JOB = Job.defaults().withThreads(1);

  @TempDir Path folder;

  /** Returns points around three corners of a triangle. */
  private static List<Example<float[]>> clouds(int count, double spread, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                Example.of(
                    ConstantCoordinate.append(
                        (float) (Math.cos(i % 3 * 2.1) + spread * random.nextGaussian()),
                        (float) (Math.sin(i % 3 * 2.1) + spread * random.nextGaussian())),
                    "c" + i % 3))
        .toList();
  }

  private static ClassifierTrainer<float[], float[], Classifier<float[], float[]>> trainer(
      Scorer<float[]> scorer) {
    return ClassifierTrainer.of(Encoder.<float[]>identity(), SPACE, ConstantCoordinate.OPERATOR)
        .withScorer(scorer);
  }

  static Stream<Arguments> scorers() {
    Distance<float[]> euclidean = Distances.euclidean(SPACE);
    return Stream.of(
        Arguments.of("nearest", Scorers.nearest()),
        Arguments.of("manhattan", Scorers.nearest(Distances.minkowski(SPACE, 1))),
        Arguments.of("parzen", Scorers.parzen()),
        Arguments.of("cauchy", Scorers.parzen(euclidean, Window::cauchy)),
        Arguments.of(
            "linear window", Scorers.parzen(euclidean, width -> Window.linear(width, 3 * width))),
        Arguments.of("ellipsoid", Scorers.ellipsoid()),
        Arguments.of("dice", Scorers.dice()),
        Arguments.of("jaccard", Scorers.jaccard()),
        Arguments.of("inner product", Scorers.innerProduct()),
        Arguments.of("net", Scorers.twoLayerNet()),
        Arguments.of("quadratic", Scorers.quadraticNet()),
        Arguments.of("features", Scorers.through(ConstantCoordinate.OPERATOR, Scorers.parzen())),
        Arguments.of(
            "measure",
            Scorers.measure(
                SPACE,
                euclidean,
                List.of(
                    known -> Measures.inverseDistance(known, euclidean),
                    known ->
                        Measures.parzen(
                            known, Likeness.window(Window.gaussian(0.3), euclidean))))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scorers")
  void makesARecogniserThatIsCalibratedRefusesAndIsSaved(String name, Scorer<float[]> scorer)
      throws IOException {
    var model = trainer(scorer).train(clouds(150, 0.45, 1), JOB);
    Evaluation evaluation = model.evaluate(clouds(600, 0.45, 2));
    // The best possible is about 0.95.
    assertThat(evaluation.accuracy()).isGreaterThan(0.87);
    assertThat(evaluation.meanProbability()).isCloseTo(evaluation.accuracy(), within(0.06));
    assertThat(evaluation.unknown()).isLessThan(0.12);
    assertThat(model.recognize(ConstantCoordinate.append(30, -40)).label()).isEmpty();

    model.save(folder.resolve("model"));
    Classifier<float[], float[]> loaded = ModelFile.load(folder.resolve("model"), Classifier.class);
    float[] between = ConstantCoordinate.append(0.1f, 0.2f);
    assertThat(loaded.recognize(between).probability())
        .isEqualTo(model.recognize(between).probability());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scorers")
  void learnsFromOneExampleOrOneEach(String name, Scorer<float[]> scorer) {
    for (int count : new int[] {1, 3}) {
      assertThat(
              trainer(scorer)
                  .train(clouds(count, 0, 1), JOB)
                  .recognize(ConstantCoordinate.append(0.9f, 0.1f))
                  .bestGuess())
          .isEqualTo("c0");
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scorers")
  void holdsOutWholeGroups(String name, Scorer<float[]> scorer) {
    // Labels that mean nothing can be told only from an example's twin.
    List<Example<float[]>> twins = new ArrayList<>();
    Random random = new Random(3);
    for (Example<float[]> example : clouds(60, 1, 1)) {
      var twin = Example.of(example.input(), "c" + random.nextInt(2)).withGroup("g" + twins.size());
      twins.addAll(List.of(twin, twin));
    }
    TrainingSet<float[]> set = TrainingSet.of(twins);
    Fit<float[]> fit = scorer.fit(set, JOB);
    assertThat(fit.heldOut()).hasSizeGreaterThan(25).allMatch(scores -> scores.misfit() > 1e-6);
    assertThat(
            IntStream.range(0, fit.judged().size())
                .filter(k -> fit.heldOut().get(k).leader() == set.category(fit.judged().get(k)))
                .count())
        .isLessThan(fit.judged().size() * 4L / 5);
  }

  @Test
  void parzenWidensItsWindowWhereCategoriesOverlap() {
    var test = clouds(1500, 0.9, 2);
    var examples = clouds(300, 0.9, 1);
    assertThat(trainer(Scorers.parzen()).train(examples).evaluate(test).accuracy())
        .isGreaterThan(trainer(Scorers.nearest()).train(examples).evaluate(test).accuracy() + 0.04);
  }

  @Test
  void theEllipsoidFollowsADirectionInWhichCategoriesDoNotVary() {
    Random random = new Random(1);
    var streaks =
        IntStream.range(0, 230)
            .mapToObj(
                i -> {
                  float along = (float) random.nextGaussian();
                  return Example.of(
                      ConstantCoordinate.append(along, along + 0.15f * (i % 2)), "c" + i % 2);
                })
            .toList();
    var test = streaks.subList(30, 230);
    assertThat(trainer(Scorers.ellipsoid()).train(streaks.subList(0, 30)).evaluate(test).accuracy())
        .isGreaterThan(
            trainer(Scorers.nearest()).train(streaks.subList(0, 30)).evaluate(test).accuracy()
                + 0.1);
  }

  @Test
  void timeWarpingTellsShapesWhereverTheyLie() {
    List<Example<Sequence>> bumps = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      float[] values = new float[40 + i];
      Arrays.fill(values, 1 + i, 5 + i, i % 2 == 0 ? 1 + i / 100f : 2);
      bumps.add(Example.of(Sequence.of(values), i % 2 == 0 ? "low" : "high"));
    }
    Fit<Sequence> fit = Scorers.timeWarping().fit(TrainingSet.of(bumps.subList(0, 8)), JOB);
    TrainingSet<Sequence> later = TrainingSet.of(bumps.subList(8, 24));
    for (int i = 0; i < later.size(); i++) {
      assertThat(fit.discriminant().score(later.input(i), CategorySet.all(2)).leader())
          .isEqualTo(later.category(i));
    }
  }

  @Test
  void aNetAsBscShutsOutRivalsButLetsTheTruthThrough() {
    for (var net : List.of(RoughClassifiers.twoLayerNet(), RoughClassifiers.quadraticNet())) {
      var model =
          trainer(Scorers.parzen()).withRoughClassifier(net).train(clouds(150, 0.45, 1), JOB);
      TrainingSet<float[]> test = TrainingSet.of(clouds(600, 0.45, 2));
      List<CategorySet> admitted = model.engine().classifier().admitAll(test.inputs());
      assertThat(
              IntStream.range(0, 600)
                  .filter(i -> !admitted.get(i).contains(test.category(i)))
                  .count())
          .isLessThan(6);
      assertThat(admitted.stream().mapToInt(CategorySet::size).average().orElseThrow())
          .isLessThan(2.3);
    }
  }
}
