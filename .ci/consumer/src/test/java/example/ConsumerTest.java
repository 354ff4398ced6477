package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.testkit.Axioms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ConsumerTest {
  @Test
  void trainsSavesLoadsAndRecognises(@TempDir Path folder) throws IOException {
    assertThat(Fruit.name(9, 23, folder.resolve("fruit.model"))).isEqualTo("cherry");
    assertThat(Fruit.name(160, 75, folder.resolve("fruit.model"))).isEqualTo("apple");
  }

  @Test
  void theSdkBringsTheVectorisedKernelsButNotSpark() {
    assertThat(Kernels.describeChoice()).doesNotContain("class path");
    assertThatThrownBy(() -> Class.forName("org.apache.spark.SparkContext"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  @TestFactory
  Stream<DynamicTest> anOperatorOfOurOwnMeetsTheAxiom() {
    var samples = List.of(new float[] {1, -2, 3}, new float[] {0, 0.1f, 0});
    return Axioms.of(new VectorSpace(3), ConsumerTest::signs, samples).tests();
  }

  private static float[] signs(float[] pattern) {
    float[] model = new float[pattern.length];
    for (int i = 0; i < model.length; i++) {
      model[i] = Math.signum(pattern[i]);
    }
    return model;
  }
}
