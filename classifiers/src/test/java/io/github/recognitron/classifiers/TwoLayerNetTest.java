package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.testkit.Axioms;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TwoLayerNetTest {
  private static final VectorSpace SPACE = new VectorSpace(3);
  private static final CategorySet BOTH = CategorySet.all(2);

  /** Exclusive or, on columns of very different scales beside a dead one. */
  private static TrainingSet<float[]> crossed(int count, long seed) {
    Random random = new Random(seed);
    List<Example<float[]>> examples = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      float x = random.nextFloat(-1, 1);
      float y = random.nextFloat(-1, 1);
      examples.add(
          Example.of(new float[] {x * 1e-4f, y * 1e4f + 5e4f, 7}, x * y > 0 ? "same" : "opposite"));
    }
    return TrainingSet.of(examples);
  }

  private static TwoLayerNet train(long seed) {
    return NetTrainer.defaults()
        .withUnits(32)
        .withPasses(100)
        .train(crossed(800, 1), Job.defaults().withSeed(seed));
  }

  @Test
  void trainsTheKindOfUnitThatIsAskedFor() {
    NetTrainer trainer = NetTrainer.defaults().withUnits(4).withActivation(Activation.RAMP);
    TwoLayerNet ramps = trainer.train(crossed(50, 1), Job.defaults());

    assertThatThrownBy(() -> TwoLayerNet.mean(List.of(ramps, train(0))))
        .hasMessageContaining("activation");
  }

  @Test
  void learnsWhatNoLineCanSeparate() {
    TwoLayerNet net = train(0);
    TrainingSet<float[]> test = crossed(500, 2);

    assertThat(
            IntStream.range(0, 500)
                .filter(i -> net.score(test.input(i), BOTH).leader() == test.category(i)))
        .hasSizeGreaterThan(470);
  }

  @Test
  void theMeanOfNetsGivesTheMeanOfTheirOutputs() {
    List<TwoLayerNet> nets = List.of(train(1), train(2));
    float[] input = crossed(1, 5).input(0);

    assertThat(TwoLayerNet.mean(nets).score(input, BOTH).get(1))
        .isCloseTo(
            nets.stream().mapToDouble(net -> net.score(input, BOTH).get(1)).sum() / 2,
            within(1e-4));
  }

  @TestFactory
  Stream<DynamicTest> evenAnUntrainedNetMeetsTheAxioms() {
    SplittableRandom random = new SplittableRandom(1);
    var net =
        new TwoLayerNet(
            Layer.random(3, 8, 1, random), Activation.SIGMOID, Layer.random(8, 3, 3, random));
    List<float[]> samples =
        Stream.generate(() -> Vectors.narrow(random.doubles(3, -9, 9).toArray()))
            .limit(30)
            .toList();
    Categories<float[]> categories = Categories.of(List.of("a", "b", "c"), samples.subList(0, 3));
    ModelOperator<float[]> unit = v -> SPACE.isZero(v) ? v : SPACE.scale(v, 1.0 / Vectors.peak(v));
    return Stream.of(
            DiscriminantSimilarity.softmax(SPACE, unit, categories, net, 2),
            DiscriminantSimilarity.positivePart(SPACE, unit, categories, net))
        .flatMap(
            measure ->
                Axioms.of(SPACE, unit, samples)
                    .withSimilarity(measure)
                    .withClassifier(new SimilarityCut<>(measure, 0.01))
                    .withMutualExclusion()
                    .tests());
  }
}
