package io.github.recognitron.classifiers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpansTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-7, 1e-5, 1e-3})
  void misfitShrinksWithTheStepFromAnExampleThoughExamplesRepeat(double spread) {
    List<Example<float[]>> examples = new ArrayList<>();
    for (int source = 0; source < 6; source++) {
      float[] centre = moved(new float[700], 1);
      for (int copy = 0; copy < 3; copy++) {
        examples.add(Example.of(moved(centre, spread), "one").withGroup("source " + source));
      }
    }
    Fit<float[]> plain =
        Fit.of((model, among) -> Scores.of(1), Collections.nCopies(examples.size(), Scores.of(1)));
    Discriminant<float[]> spans =
        Spans.judging(plain, TrainingSet.of(examples), Job.defaults()).discriminant();
    // A stranger lies about one step of size 1 away, and has a misfit near 1.
    for (double step : new double[] {1e-7, 1e-6, 1e-5, 1e-4, 1e-2}) {
      for (Example<float[]> example : examples) {
        assertThat(spans.score(moved(example.input(), step), CategorySet.all(1)).misfit())
            .isBetween(step / 10, step * 2);
      }
    }
  }

  private float[] moved(float[] point, double step) {
    float[] moved = point.clone();
    for (int k = 0; k < moved.length; k++) {
      moved[k] += (float) (step * random.nextGaussian());
    }
    return moved;
  }
}
