package io.github.recognitron.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.ModelFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PrototypesTest {
  private static final VectorSpace PLANE = new VectorSpace(2);
  private static final List<float[]> CORNERS =
      List.of(new float[] {4, 0}, new float[] {0, 4}, new float[] {-2, -6});

  private static RecallEngine<float[]> engine(Categories<float[]> categories) {
    return new InverseDistance(categories, new AtomicInteger()).engine();
  }

  private static Categories<float[]> axes() {
    return Categories.of(List.of("a", "b"), CORNERS.subList(0, 2), new double[] {1, 3});
  }

  @Test
  void theUpdatedMeanIsTheMeanOfAllTheCategories() {
    float[] updated =
        Prototypes.updatedMean(PLANE, Prototypes.mean(PLANE, axes()), CORNERS.get(2), 0.2);
    assertThat(updated)
        .containsExactly(new float[] {0.2f * 4 - 0.2f * 2, 0.6f * 4 - 0.2f * 6}, within(1e-6f));
  }

  @Property(seed = "1", tries = 20)
  void crossoverFollowsThePrintedRecursion(@ForAll long seed) {
    Random random = new Random(seed);
    double[] r = {0, Math.sqrt(random.nextDouble())};
    r[0] = random.nextDouble();
    float[] child = Prototypes.crossover(CORNERS, 1.5, new Random(seed));
    for (int i = 0; i < 2; i++) {
      double centre = (CORNERS.get(0)[i] + CORNERS.get(1)[i] + CORNERS.get(2)[i]) / 3.0;
      double[] x = new double[3];
      double c = 0;
      for (int k = 0; k < 3; k++) {
        x[k] = centre + 1.5 * (CORNERS.get(k)[i] - centre);
        c = k == 0 ? 0 : r[k - 1] * (x[k - 1] - x[k] + c);
      }
      assertThat((double) child[i]).isCloseTo(x[2] + c, within(1e-5));
    }
  }

  @Test
  void dependentModelsAreNamed() {
    var categories =
        InverseDistance.of(
                new float[] {1, 2, 3},
                new float[] {0, 1, 1},
                new float[] {0.3f, 0.7f, 1},
                new float[] {1, 0, 0})
            .categories();
    assertThat(Prototypes.dependent(InverseDistance::unit, categories))
        .isEqualTo(CategorySet.of(2));
  }

  @Test
  void extendedPrototypesAreMergedAfterRecall() throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(Subcategories.extended(axes(), 2), bytes);
    Subcategories<float[]> extended =
        ModelFile.load(new ByteArrayInputStream(bytes.toByteArray()), Subcategories.class);
    assertThat(extended.categories().labels()).containsExactly("a", "b", "a′", "b′");
    assertThat(extended.categories().prototype(2)).containsExactly(7, -3);
    // Halfway between the models of a and a′.
    Recall<float[]> recall = engine(extended.categories()).recall(new float[] {14, -3});
    assertThat(recall.outcome()).isEqualTo(Outcome.AMBIGUOUS);
    assertThat(extended.merge(recall).label()).contains("a");
    assertThat(extended.merge(recall).similarity())
        .isEqualTo(recall.evidence().get(0) + recall.evidence().get(2));
  }

  @Test
  void theMeanPatternStandsBeyondTheEnds() throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(Triples.all(axes()), bytes);
    Triples triples = ModelFile.load(new ByteArrayInputStream(bytes.toByteArray()), Triples.class);
    assertThat(triples.categories().size()).isEqualTo(8);
    assertThat(triples.categories().prior(triples.categories().labels().indexOf("⟨a, b, b⟩")))
        .isCloseTo(9 / 64.0, within(1e-12));
    assertThat(triples.patterns(CORNERS.subList(0, 2)))
        .containsExactly(new float[] {1, 3, 4, 0, 0, 4}, new float[] {4, 0, 0, 4, 1, 3});
  }

  @Test
  void neighboursCorrectADoubtfulCentre() {
    List<String> labels = List.of("a", "a", "a", "b", "b", "b");
    Triples triples = Triples.occurring(axes(), List.of(labels));
    float[] doubtful = {3, 4};
    assertThat(engine(axes()).recall(doubtful).label()).contains("b");
    var merged =
        triples.recognize(
            engine(triples.categories()), List.of(CORNERS.get(0), doubtful, CORNERS.get(0)));
    assertThat(merged.get(1).label()).contains("a");
    assertThat(TrainingSet.of(triples.examples(Collections.nCopies(6, doubtful), labels)).labels())
        .isEqualTo(triples.categories().labels());
  }
}
