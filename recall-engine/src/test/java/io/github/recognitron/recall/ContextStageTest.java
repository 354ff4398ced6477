package io.github.recognitron.recall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class ContextStageTest {
  @Test
  void neighboursArePooledAndThePriorsStandInAtTheEdges() {
    ContextStage stage = ContextStage.of(new double[] {0.32, 0.32, 0.18, 0.18}, 2, -1, 1);

    List<float[]> patterns =
        stage.patterns(List.of(new float[] {1, 0, 0, 0}, new float[] {0, 0, 0.36f, 0.64f}));

    assertThat(patterns.get(0))
        .containsExactly(new float[] {1, 0, 0, 0, 0.8f, 0.6f, 0, 1}, within(1e-6f));
    assertThat(patterns.get(1))
        .containsExactly(new float[] {0, 0, 0.6f, 0.8f, 1, 0, 0.8f, 0.6f}, within(1e-6f));
  }
}
