package io.github.recognitron.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.testkit.Axioms;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RecallEngineTest {
  private final InverseDistance axes =
      InverseDistance.of(new float[] {2, 0, 0}, new float[] {0, 2, 0}, new float[] {0, 0, 2});

  private static float[][] random(long seed, int count) {
    Random random = new Random(seed);
    float[][] vectors = new float[count][];
    Arrays.setAll(vectors, i -> Vectors.narrow(random.doubles(4, -1, 1).toArray()));
    return vectors;
  }

  private RecallEngine<float[]> admittingPositive() {
    return RecallEngine.of(
        axes.space(), InverseDistance::unit, axes, v -> CategorySet.where(3, j -> v[j] > 0));
  }

  @TestFactory
  Stream<DynamicTest> theSelectorMeetsAxiomFour() {
    List<float[]> samples =
        List.of(new float[] {1, 2, -3}, new float[] {-1, -2, -3}, new float[] {5, 1, 1});
    return Stream.of(axes.engine(), admittingPositive())
        .flatMap(
            engine ->
                Axioms.of(engine.space(), engine.operator(), samples)
                    .withSimilarity(engine.similarity())
                    .withClassifier(engine.classifier())
                    .withSelector(engine.selector())
                    .tests());
  }

  @Property(seed = "1")
  void guidedRecallEndsOnTheLeaderAtAFixedPoint(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int size) {
    InverseDistance measure = InverseDistance.of(random(seed, size));
    RecallEngine<float[]> engine = measure.engine();
    float[] input = random(seed + 1, size + 1)[size];
    int leader = measure.similarities(input).leader();

    Recall<float[]> recall = engine.recall(input);

    List<Stage<float[]>> stages = recall.stages();
    Stage<float[]> last = stages.get(stages.size() - 1);
    assertThat(recall.label()).contains("c" + leader);
    assertThat(stages).hasSize(1);
    assertThat(last.kept()).isEqualTo(CategorySet.of(leader));
    assertThat(last.pattern()).isEqualTo(recall.model());
    Recall<float[]> again = engine.withSelection(Selection.literal()).recall(recall.recalled());
    assertThat(again.recalled()).isEqualTo(recall.recalled());
    assertThat(again.stages().get(0).ambiguity()).isZero();
  }

  @Test
  void aLiteralStageBlendsThePrototypesBySimilarity() {
    float[] input = {1, 0.5f, 0};
    Recall<float[]> recall = axes.engine().withSelection(Selection.literal()).recall(input);

    // The distances are 0.5, √1.25 and 1.5.
    assertThat(recall.stages().get(0).pattern())
        .containsExactly(new float[] {1, 0.5f / (float) Math.sqrt(1.25), 1 / 3f}, within(1e-6f));
    assertThat(recall.outcome()).isEqualTo(Outcome.AMBIGUOUS);
    assertThat(axes.engine().recall(input).label()).contains("c0");
  }

  @Test
  void tiedLeadersAreAmbiguous() {
    Recall<float[]> recall = axes.engine().recall(new float[] {3, 3, 0});

    assertThat(recall.outcome()).isEqualTo(Outcome.AMBIGUOUS);
    assertThat(recall.label()).isEmpty();
    assertThat(recall.survivors()).isEqualTo(CategorySet.of(0, 1));
    assertThat(recall.recalled()).containsExactly(1, 1, 0);
  }

  @Test
  void zeroAndMisfitsAreUnknownButKeepABestGuess() {
    RecallEngine<float[]> strict = axes.engine().withMisfitLimit(0.5);
    Recall<float[]> far = strict.recall(new float[] {0.7f, 1, 0.7f});

    assertThat(far.outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(far.bestGuess()).isEqualTo(1);
    assertThat(far.recalled()).containsOnly(0);
    assertThat(strict.recall(new float[] {0.1f, 1, 0.1f}).label()).contains("c1");
    assertThat(axes.engine().recall(new float[3]).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void scoresOnlyWhatTheClassifierAdmitsAndOnlyOnce() {
    assertThat(admittingPositive().recall(new float[] {1, 2, -3}).stages()).hasSize(1);
    assertThat(axes.scored().getAndSet(0)).isEqualTo(2);
    assertThat(axes.engine().recall(new float[] {9, 1, 1}).stages()).hasSize(1);
    assertThat(axes.scored()).hasValue(3);
  }

  @Test
  void batchesGiveTheSingleResults() {
    RecallEngine<float[]> engine = InverseDistance.of(random(1, 9)).engine();
    List<float[]> inputs = List.of(random(2, 700));

    List<Recall<float[]>> batch = engine.recallAll(inputs, Job.defaults().withThreads(4));

    for (int i = 0; i < inputs.size(); i++) {
      assertThat(batch.get(i).evidence().toArray())
          .isEqualTo(engine.recall(inputs.get(i)).evidence().toArray());
    }
  }

  @Test
  void refusesBadPatternsByPlace() {
    assertThatThrownBy(() -> axes.engine().recall(new float[] {1, Float.NaN, 0}))
        .hasMessage("value 2 is NaN");
    assertThatThrownBy(() -> axes.engine().recall(new float[2]))
        .hasMessage("expected 3 values, but got 2");
    assertThatThrownBy(() -> InverseDistance.of(new float[] {1}, new float[] {0}).engine())
        .hasMessageStartingWith("the prototype of 'c1'");
  }
}
