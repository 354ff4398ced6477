package io.github.recognitron.operators;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;

/**
 * Tφ = Σ u(φ, ℓ) ψ<sub>ℓ</sub>, where the features u are the pattern's coefficients in a basis over
 * the largest of them (Suzuki, 5.15 and 5.19). With {@link Basis#triphone} and {@link
 * Basis#eightNeighbour} it gives the operators of §3.2 and §3.3. Features are the same for φ and
 * Tφ.
 */
public final class BasisOperator implements ModelOperator<float[]>, FeatureMap<float[]>, Part {
  /** A projection smaller than this share of the pattern is only rounding. */
  private static final float ROUNDING = 1e-6f;

  private final Basis basis;
  private final boolean keepsScale;
  private final float gain;

  private BasisOperator(Basis basis, boolean keepsScale) {
    this.basis = basis;
    this.keepsScale = keepsScale;
    this.gain = basis.largestShapeValue();
  }

  /** Returns the operator of the paper, which discards the pattern's scale. */
  public static BasisOperator of(Basis basis) {
    return new BasisOperator(basis, false);
  }

  /**
   * Returns the operator for patterns whose scale matters, such as colours. They carry a last
   * coordinate from {@link ConstantCoordinate#append}, and the coefficients are divided by that.
   */
  public static BasisOperator keepingScale(Basis basis) {
    return new BasisOperator(basis, true);
  }

  /** Returns the space that this operator works in. */
  public VectorSpace space() {
    return new VectorSpace(basis.dimension() + (keepsScale ? 1 : 0));
  }

  @Override
  public float[] apply(float[] pattern) {
    if (!keepsScale) {
      return basis.combine(features(pattern));
    }
    // A complete basis gives back what it was given.
    if (basis.size() == basis.dimension() || pattern[basis.dimension()] == 0) {
      return ConstantCoordinate.OPERATOR.apply(pattern);
    }
    return ConstantCoordinate.append(basis.combine(features(pattern)));
  }

  @Override
  public float[] features(float[] pattern) {
    int dimension = basis.dimension() + (keepsScale ? 1 : 0);
    if (pattern.length != dimension) {
      throw Require.failure("expected %d values, but got %d", dimension, pattern.length);
    }
    float[] features = basis.coefficients(pattern);
    float scale = keepsScale ? pattern[basis.dimension()] : Vectors.peak(features);
    if (scale == 0 || (!keepsScale && scale * gain <= ROUNDING * Vectors.peak(pattern))) {
      return new float[features.length];
    }
    for (int i = 0; i < features.length; i++) {
      features[i] /= scale;
    }
    return features;
  }

  @Override
  public String partName() {
    return "basis-operator";
  }

  @Override
  public void save(PartWriter out) {
    out.write(basis).writeBoolean(keepsScale);
  }

  static BasisOperator read(PartReader in) {
    return new BasisOperator(in.read(Basis.class), in.readBoolean());
  }
}
