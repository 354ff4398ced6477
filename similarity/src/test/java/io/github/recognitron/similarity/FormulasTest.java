package io.github.recognitron.similarity;

import static io.github.recognitron.similarity.Fixtures.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Values worked out on paper from the printed formulas. */
class FormulasTest {
  private static final InnerProductSpace REAL = InnerProductSpace.real(3);
  private static final InnerProductSpace COMPLEX = InnerProductSpace.complex(2);
  private static final float[] U = v(1, 2, 0);
  private static final float[] V = v(4, -2, 0);
  private static final float[] W = v(2, 2, 1);

  private static void near(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(1e-6));
  }

  @Test
  void distances() {
    near(Distances.euclidean(REAL).between(U, V), 5);
    near(Distances.squaredEuclidean(REAL.withWeights(2, 0.5, 1)).between(U, V), 26);
    near(Distances.minkowski(REAL, 1).between(U, V), 7);
    near(Distances.minkowski(REAL, 3).between(U, V), Math.cbrt(91));
    near(Distances.minkowski(REAL, 2000).between(U, V), 4);
    near(Distances.minkowski(REAL, Double.POSITIVE_INFINITY).between(U, V), 4);
    near(Distances.canberra(REAL).between(U, V), 3 / 5.0 + 1);
    near(Distances.czekanowski(REAL).between(U, W), 1 - 2 * 3 / 8.0);
    near(Distances.czekanowski(REAL).between(REAL.zero(), REAL.zero()), 0);
    near(Distances.negativeLog(Likeness.squaredCosine(REAL)).between(U, W), -Math.log(0.8));
  }

  @Test
  void likenesses() {
    // [U, W] = 6, |U|² = 5 and |W|² = 9.
    near(Likeness.squaredCosine(REAL).between(U, W), 0.8);
    near(Likeness.cosine(REAL).between(U, v(-2, -2, -1)), Math.sqrt(0.8));
    near(Likeness.dice(REAL).between(U, W), 12 / 14.0);
    near(Likeness.dice(REAL).between(U, v(-2, -2, -1)), 0);
    near(Likeness.weightedDice(REAL).between(U, W), 12 / 14.0 * Math.log(1.8));
    near(Likeness.jaccard(REAL).between(U, W), 6 / 8.0);
    near(Likeness.jaccard(REAL.withWeights(1, 1, 5)).between(U, W), 6 / 12.0);
    near(Likeness.binaryJaccard(REAL, 0).between(U, W), 2 / 3.0);
    near(Likeness.binaryJaccard(REAL, 1.5).between(U, W), 1 / 2.0);
    near(Likeness.squaredCosine(REAL).between(U, REAL.zero()), 0);
  }

  @Test
  void complexCoordinates() {
    // [(1 + 2i, i), (3, 1 − i)] = 3 + 6i + i(1 + i) = 2 + 7i; the squared norms are 6 and 11.
    float[] z = v(1, 2, 0, 1);
    float[] w = v(3, 0, 1, -1);
    near(Likeness.squaredCosine(COMPLEX).between(z, w), 53 / 66.0);
    near(Likeness.jaccard(COMPLEX).between(z, w), 2 / 15.0);
    near(Distances.minkowski(COMPLEX, 1).between(z, w), Math.sqrt(8) + Math.sqrt(5));
    assertThat(Likeness.squaredCosine(COMPLEX).between(z, v(-2, 1, -1, 0))).as("iz").isEqualTo(1);
  }

  @Test
  void ellipsoids() {
    var plane = InnerProductSpace.real(2);
    Ellipsoid given = Ellipsoid.of(plane, new float[][] {v(2, 1), v(1, 3)});
    near(given.between(v(1, 2), v(0, 0)), Math.sqrt(2 + 4 + 12));
    near(Distances.euclidean(plane).between(given.features(v(1, 2)), v(0, 0)), Math.sqrt(18));
    // With W = (2, i; −i, 3) and z = (1, i), z*Wz = 2 − 1 − 1 + 3.
    Ellipsoid hermitian = Ellipsoid.of(COMPLEX, new float[][] {v(2, 0, 0, 1), v(0, -1, 3, 0)});
    near(hermitian.between(v(1, 0, 0, 1), COMPLEX.zero()), Math.sqrt(3));
    // The covariance (2.5, 1.5; 1.5, 2.5) shrinks to (2.5, 0.75; 0.75, 2.5).
    var samples = List.of(v(2, 2), v(-2, -2), v(1, -1), v(-1, 1));
    near(Ellipsoid.fit(plane, samples, 0.5).between(v(1, 1), v(0, 0)), Math.sqrt(2 / 3.25));
    // As one complex coordinate, their variance is 5 in every direction.
    near(
        Ellipsoid.fit(InnerProductSpace.complex(1), samples, 0).between(v(3, 4), v(0, 0)),
        Math.sqrt(5));
    near(Ellipsoid.fit(plane, List.of(v(1, 7), v(-1, 7)), 0).between(v(1, 7), v(0, 7)), 1);
  }

  @Test
  void windows() {
    near(Window.gaussian(2).apply(3), Math.exp(-9 / 8.0));
    near(Window.cauchy(2).apply(3), 4 / 13.0);
    near(Window.linear(1, 5).apply(2), 0.75);
    near(Window.linear(1, 5).apply(0.5), 1);
    near(Window.cosine(1, 5).apply(2), Math.cos(Math.PI / 8));
    assertThat(Window.cosine(1, 5).apply(6)).isZero();
    near(Window.sigmoid(2).apply(2 * Math.log(3)), 0.75);
    near(Window.cutSigmoid(1, Math.log(3), 5).apply((Math.log(3) + 5) / 2), 0.375);
  }

  @Test
  void rampsAndShapings() {
    near(Ramp.SQUARE.apply(0.5), 0.25);
    near(Ramp.COSINE.apply(2 / 3.0), 0.5);
    near(Ramp.ENTROPIC.apply(1 / Math.E), 2 / Math.E);
    near(Shaping.power(3, 2).apply(2), 12);
    near(Shaping.saturating(2).apply(1), 1 - Math.exp(-2));
    near(Shaping.logarithmic(2, 3).apply(1), 2 * Math.log(4));
    near(Shaping.sigmoid(2).apply(1), 1 / (1 + Math.exp(-2)) - 0.5);
    near(Shaping.cosine(0.5).apply(0.4), 1 - Math.cos(0.1 * Math.PI));
    near(Shaping.exponential(2).log(1), Math.log(Math.exp(2) - 1));
    near(Shaping.exponential(2).log(5000), 10_000);
    near(Shaping.piecewise(2, 1, 5).apply(0.9), 0);
    near(Shaping.piecewise(2, 1, 5).apply(3), 5);
    near(Shaping.piecewise(2, 1, 5).apply(9), 10);
  }

  @Test
  void badConstantsAreRefused() {
    var plane = InnerProductSpace.real(2);
    refused(() -> Shaping.cosine(4), "below 4");
    refused(() -> Window.gaussian(Double.NaN), "must be positive");
    refused(() -> Window.linear(2, 2), "end later");
    refused(() -> REAL.withWeights(1, 0, 1), "weight 2");
    refused(() -> Distances.czekanowski(REAL).between(U, V), "value 2 is -2");
    refused(() -> Distances.euclidean(REAL).between(U, v(1)), "expected 3 values");
    refused(() -> Ellipsoid.of(plane, new float[][] {v(1, 2), v(2, 1)}), "positive definite");
    refused(() -> Ellipsoid.of(plane, new float[][] {v(1, 0), v(1, 1)}), "conjugate transpose");
    refused(() -> Ellipsoid.fit(plane, List.of(v(1, 3), v(2, 6), v(5, 15)), 0), "shrinkage");
  }

  private static void refused(Runnable action, String message) {
    assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(message);
  }
}
