package io.github.recognitron.operators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.testkit.AxiomsAssert;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BasisOperatorTest {
  private static final Basis SLANTED =
      Basis.of(List.of(new float[] {1, 1, 1, 1}, new float[] {0, 10, 20, 30}));

  private static List<float[]> random(long seed, int dimension) {
    Random random = new Random(seed);
    return Stream.generate(() -> Vectors.narrow(random.doubles(dimension, -5, 5).toArray()))
        .limit(5)
        .toList();
  }

  @Property(seed = "1", tries = 20)
  void everyOperatorMeetsAxiomOne(@ForAll long seed) {
    for (Basis basis :
        List.of(
            SLANTED,
            Basis.threePoint(),
            Basis.triphone(),
            Basis.triphone().withShapes(shape -> shape % 3 != 2).withChannels(4),
            Basis.eightNeighbour().withChannels(3),
            Basis.eightNeighbour().withShapes(shape -> shape < 2))) {
      for (BasisOperator operator :
          List.of(BasisOperator.of(basis), BasisOperator.keepingScale(basis))) {
        VectorSpace space = operator.space();
        AxiomsAssert.assertThat(
                Axioms.of(space, operator, random(seed, space.dimension())).onOneThread())
            .hold();
      }
    }
    for (ModelOperator<float[]> operator :
        List.of(
            PeakOperator.OPERATOR,
            ConstantCoordinate.OPERATOR,
            ContextOperator.triple(PeakOperator.OPERATOR, 2))) {
      AxiomsAssert.assertThat(
              Axioms.of(new VectorSpace(6), operator, random(seed, 6)).onOneThread())
          .hold();
    }
  }

  @Test
  void coefficientsAreTheLeastSquaresFit() {
    // The regression line through (0, 1), (10, 3), (20, 2), (30, 6).
    assertThat(SLANTED.coefficients(new float[] {1, 3, 2, 6}))
        .containsExactly(new float[] {0.9f, 0.14f}, within(1e-6f));
  }

  @Test
  void aPatternOutsideTheSpanHasTheModelZero() {
    assertThat(BasisOperator.of(SLANTED).apply(new float[] {1, -1, -1, 1})).containsOnly(0);
  }

  @Test
  void dependentShapesAreRefused() {
    assertThatThrownBy(() -> Basis.of(List.of(new float[] {1, 2, 3}, new float[] {2, 4, 6})))
        .hasMessageContaining("dependent");
  }

  @Test
  void theTriphoneShapesAreOrthonormalUnderTheWeightedProduct() {
    double[] weights = {0.25, 0.5, 0.25};
    for (int a = 0; a < 9; a++) {
      for (int b = 0; b < 9; b++) {
        float[] first = shape(Basis.triphone(), a);
        float[] second = shape(Basis.triphone(), b);
        double product =
            IntStream.range(0, 9).mapToDouble(x -> weights[x / 3] * first[x] * second[x]).sum();
        assertThat(product).isCloseTo(a == b ? 1 : 0, within(1e-6));
      }
    }
  }

  private static float[] shape(Basis basis, int index) {
    float[] coefficients = new float[basis.size()];
    coefficients[index] = 1;
    return basis.combine(coefficients);
  }

  @Test
  void theTriphoneNeighbourhoodOfARampHasOnlyItsSlope() {
    float[] pattern = Neighbourhood.triphone(1).around(Sequence.of(-2, -1, 0, 1, 2), 2);

    assertThat(pattern).containsExactly(-2, -1, 0, -1, 0, 1, 0, 1, 2);
    assertThat(TriphoneCoefficients.FEATURES.features(pattern)[9 + 3 + 1])
        .isCloseTo((float) Math.sqrt(2), within(1e-6f));
    assertThat(Neighbourhood.of(2, 0).around(Sequence.of(7, 8), 0)).containsExactly(7, 7, 8);
  }

  @Test
  void theEightNeighbourBasisSeparatesRowsFromColumns() {
    float[] risingToTheRight = {-1, 0, 1, -4, 0, 4, -1, 0, 1};

    assertThat(Basis.eightNeighbour().coefficients(risingToTheRight))
        .containsExactly(new float[] {0, 6, 0, 0, 0, 0, 0, 0, 0}, within(1e-6f));
  }

  @Test
  void contextMembersAreReducedApart() {
    assertThat(
            ContextOperator.triple(PeakOperator.OPERATOR, 2).apply(new float[] {1, 2, 0, 0, -8, 2}))
        .containsExactly(0.5f, 1, 0, 0, -1, 0.25f);
  }
}
