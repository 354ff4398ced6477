package io.github.recognitron.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class OneStepRecallTest {
  private static final ModelOperator<float[]> T = InverseDistance::unit;

  /** Models (1, 0, 0) and (1, 1, 1): the cross terms are 1 for the first and 1/3 for the second. */
  private static final Categories<float[]> OVERLAPPING =
      InverseDistance.of(new float[] {2, 0, 0}, new float[] {3, 3, 3}).categories();

  /** Models (1, 0.5, 0) and (0, 1, 0.5): both cross terms are 0.4. */
  private static final Categories<float[]> APART =
      InverseDistance.of(new float[] {2, 1, 0}, new float[] {0, 6, 3}).categories();

  @Test
  void theLinearOperatorAddsCrossTalk() {
    assertThat(OneStepRecall.linear(T, APART).apply(new float[] {4, 2, 0}))
        .containsExactly(new float[] {1, 0.9f, 0.2f}, within(1e-6f));
  }

  @Test
  void theOtherOperatorsRecallEachPrototypeExactly() {
    for (var recall :
        List.of(OneStepRecall.thresholded(T, APART), OneStepRecall.inverseDistance(T, APART))) {
      assertThat(recall.apply(new float[] {0.6f, 0.3f, 0})).containsExactly(1, 0.5f, 0);
      assertThat(recall.apply(new float[] {0, 14, 7})).containsExactly(0, 1, 0.5f);
    }
  }

  @Test
  void thresholdsZeroKeepOrSaturateACoefficientWithItsSign() {
    var recall =
        OneStepRecall.thresholded(T, APART, new double[] {0.5, 0.5}, new double[] {0.9, 0.7});
    assertThat(recall.coefficients(new float[] {1, 0, 1}))
        .containsExactly(new double[] {0.8, 0}, within(1e-6));
    assertThat(recall.coefficients(new float[] {0, -1, 0})).containsExactly(0, -1);
  }

  @Test
  void inverseDistancesShareOneUnit() {
    double far = 1 / Math.sqrt(2.25);
    assertThat(OneStepRecall.inverseDistance(T, APART).coefficients(new float[] {1, 0, 0}))
        .containsExactly(new double[] {2 / (2 + far), far / (2 + far)}, within(1e-6));
  }

  @Test
  void thresholdsBelowACrossTermAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OneStepRecall.thresholded(T, OVERLAPPING))
        .withMessageContaining("'c0' cannot be separated from 'c1'");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> OneStepRecall.thresholded(T, APART, new double[] {0.5, 0.3}, new double[] {1, 1}))
        .withMessageContaining("'c1' cannot be separated from 'c0'");
  }

  private record Peak() implements ModelOperator<float[]>, Part {
    @Override
    public float[] apply(float[] pattern) {
      return T.apply(pattern);
    }

    @Override
    public String partName() {
      return "test.peak";
    }

    @Override
    public void save(PartWriter out) {}
  }

  @Test
  void survivesAModelFile() throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(
        OneStepRecall.thresholded(
            new Peak(), APART, new double[] {0.5, 0.5}, new double[] {0.9, 0.7}),
        bytes);
    OneStepRecall loaded =
        ModelFile.load(
            new ByteArrayInputStream(bytes.toByteArray()),
            OneStepRecall.class,
            (name, in) -> name.equals("test.peak") ? new Peak() : null);
    assertThat(loaded.coefficients(new float[] {0, -1, 0})).containsExactly(0, -1);
  }
}
