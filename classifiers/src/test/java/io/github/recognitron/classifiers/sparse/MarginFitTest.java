package io.github.recognitron.classifiers.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.TrainingSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarginFitTest {
  private final Random random = new Random(1);

  private SparseVector counts(int features) {
    int[] keys = random.ints(0, features).distinct().limit(3).map(k -> k * 0x9e3779b9).toArray();
    return SparseVector.of(keys, new float[] {1, 2, 1 + random.nextInt(5)});
  }

  @Test
  void theGradientOfThePrimalObjectiveVanishes() {
    TrainingSet<SparseVector> counts =
        TrainingSet.of(
            IntStream.range(0, 90).mapToObj(i -> Example.of(counts(40), "k" + i % 9)).toList());
    TfIdf vocabulary = TfIdf.fit(counts.inputs(), 100);
    TrainingSet<Row> rows = counts.map(vocabulary::row, Job.defaults());
    MarginFit fit = new MarginFit(rows, vocabulary.size());
    for (int again = 0; again < 40; again++) {
      fit.learn(IntStream.range(0, 90).boxed().toList(), Job.defaults().withSeed(again));
    }

    // Of |w|² / 2 + Σ max(0, 1 − y w·x)².
    double[][] pulls = new double[vocabulary.size()][9];
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.input(i);
      float[] scores = MarginFit.scores(fit.weights, row);
      for (int j = 0; j < 9; j++) {
        int y = j == rows.category(i) ? 1 : -1;
        for (int k = 0; k < row.features().length; k++) {
          pulls[row.features()[k]][j] += 2 * y * Math.max(0, 1 - y * scores[j]) * row.values()[k];
        }
      }
    }
    for (int f = 0; f < pulls.length; f++) {
      for (int j = 0; j < 9; j++) {
        assertThat((double) fit.weights[f][j]).isCloseTo(pulls[f][j], within(1e-3));
      }
    }
  }

  @Test
  void aVocabularyIsThinnedEvenIfAllFeaturesAreAsRare() {
    List<SparseVector> examples = IntStream.range(0, 1000).mapToObj(i -> counts(1 << 30)).toList();

    assertThat(TfIdf.fit(examples, 1000).size()).isBetween(900, 1100);
  }
}
