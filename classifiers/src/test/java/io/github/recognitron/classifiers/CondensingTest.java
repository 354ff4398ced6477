package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CondensingTest {
  @Test
  void keepsAnEvenSampleAndTheBorderButJudgesOnlyTheSample() {
    TrainingSet<Integer> line =
        TrainingSet.of(
            IntStream.range(0, 60).mapToObj(x -> Example.of(x, x < 30 ? "a" : "b")).toList());
    List<List<Integer>> taught = new ArrayList<>();
    Scorer<Integer> bySide =
        (models, job) -> {
          taught.add(models.inputs());
          return Fit.of(
              (x, among) -> side(x), models.inputs().stream().map(CondensingTest::side).toList());
        };

    Fit<Integer> fit = new Condensing<>(bySide, 12).fit(line, Job.defaults());

    assertThat(taught.get(1))
        .containsExactlyInAnyOrder(0, 10, 20, 30, 40, 50, 26, 27, 28, 29, 31, 32);
    assertThat(fit.judged()).containsExactly(0, 10, 20, 30, 40, 50);
    assertThat(new Condensing<>(bySide, 60).fit(line, Job.defaults()).judged()).hasSize(60);
  }

  private static Scores side(int x) {
    return Scores.of(29.4 - x, x - 29.4);
  }
}
