package io.github.recognitron.operators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.operators.FiniteAmplitude.Bands;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.testkit.AxiomsAssert;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FiniteAmplitudeTest {
  @Test
  void fiveValuesAsPrintedWithAThirdMappedToZero() {
    assertThat(
            FiniteAmplitude.uniform(1).apply(new float[] {-6, -4.1f, -4, -2.1f, -2, 0, 2, 3, 4, 5}))
        .containsExactly(-1, -1, -0.5f, -0.5f, 0, 0, 0, 0.5f, 0.5f, 1);
  }

  @Property(seed = "1", tries = 40)
  void meetsAxiomOneEvenOnTheThresholds(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int p) {
    Random random = new Random(seed);
    float[] onThresholds =
        Vectors.narrow(IntStream.rangeClosed(1, 2 * p + 1).asDoubleStream().toArray());
    float[] any = Vectors.narrow(random.doubles(2L * p + 1, -1, 1).toArray());
    AxiomsAssert.assertThat(
            Axioms.of(
                    new VectorSpace(2 * p + 1),
                    FiniteAmplitude.uniform(p),
                    List.of(onThresholds, any))
                .onOneThread())
        .hold();
  }

  @Test
  void eachPointAndSignHasItsOwnBandsAfterAModelFile() throws IOException {
    Bands coarse = Bands.of(new double[] {0.5}, new double[] {1});
    Bands fine = Bands.of(new double[] {0.1, 0.8}, new double[] {0.25, 1});
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(
        FiniteAmplitude.of(List.of(coarse, fine, fine), List.of(fine, coarse, fine)), bytes);
    FiniteAmplitude operator =
        ModelFile.load(new ByteArrayInputStream(bytes.toByteArray()), FiniteAmplitude.class);
    assertThat(operator.apply(new float[] {6, 6, 10})).containsExactly(1, 0.25f, 1);
    assertThat(operator.apply(new float[] {-6, -6, 10})).containsExactly(-0.25f, -1, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> operator.apply(new float[2]));
  }

  @Test
  void bandsThatWouldBreakIdempotenceAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bands.of(new double[] {0.3, 0.6}, new double[] {0.2, 1}))
        .withMessageContaining("level 1 is 0.2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bands.of(new double[] {0.3, 0.6}, new double[] {0.5, 0.8}))
        .withMessageContaining("top level");
  }
}
