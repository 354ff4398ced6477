package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * The ellipsoid distance √((u − v)* W (u − v)) for a positive definite W (7.8). Immutable.
 *
 * <p>It is also the feature map under which that distance becomes the Euclidean one. With many
 * examples, use it so, through {@link Exemplars#through}: each vector is then multiplied by the
 * matrix once, not once for each pair.
 */
public final class Ellipsoid implements Distance<float[]>, FeatureMap<float[]>, Part {
  private static final double ASYMMETRY = 1e-6;

  /** A matrix R with W = RᵀR. */
  private final float[][] root;

  private final VectorSpace space;

  Ellipsoid(float[][] root) {
    this.space = new VectorSpace(root.length);
    Matrices.check(root, root.length, root.length, "the ellipsoid's matrix");
    this.root = root;
  }

  /**
   * Returns the distance for a given W, whose rows are vectors of the space. W must be symmetric,
   * or Hermitian in a complex space, and positive definite. It replaces the space's weights.
   */
  public static Ellipsoid of(InnerProductSpace space, float[][] matrix) {
    Matrices.check(matrix, space.dimension(), space.width(), "W");
    DMatrixRMaj form = new DMatrixRMaj(space.width(), space.width());
    for (int k = 0; k < matrix.length; k++) {
      for (int i = 0; i < space.width(); i++) {
        if (space.isComplex()) {
          // a + bi acts on (re, im) as the rows (a, −b) and (b, a).
          form.set(2 * k, i, i % 2 == 0 ? matrix[k][i] : -matrix[k][i]);
          form.set(2 * k + 1, i, matrix[k][i ^ 1]);
        } else {
          form.set(k, i, matrix[k][i]);
        }
      }
    }
    Require.that(
        MatrixFeatures_DDRM.isSymmetric(form, ASYMMETRY),
        "W must equal its conjugate transpose and not be 0");
    return fromRoot(CommonOps_DDRM.transpose(lowerFactor(form, "W"), null));
  }

  /**
   * Returns the distance whose W is the inverse of the samples' shrunk covariance (7.18, 7.19).
   *
   * @param shrinkage from 0 to 1, the share by which covariances move towards 0. Variances stay, so
   *     columns may be on any scale. A column that never varies is given the mean variance.
   */
  public static Ellipsoid fit(InnerProductSpace space, List<float[]> samples, double shrinkage) {
    Require.that(
        shrinkage >= 0 && shrinkage <= 1, "the shrinkage must be from 0 to 1, not %s", shrinkage);
    Require.that(!samples.isEmpty(), "there are no samples to fit an ellipsoid to");
    DMatrixRMaj covariance = covariance(space, samples);
    int width = space.width();
    double meanVariance = CommonOps_DDRM.trace(covariance) / width;
    Require.that(meanVariance > 0, "the samples are all equal, so they give no covariance");
    for (int k = 0; k < width; k++) {
      double variance = covariance.get(k, k);
      for (int l = 0; l < width; l++) {
        covariance.set(k, l, (1 - shrinkage) * covariance.get(k, l));
      }
      covariance.set(k, k, variance > 0 ? variance : meanVariance);
    }
    DMatrixRMaj factor = lowerFactor(covariance, "with so little shrinkage, the covariance");
    CommonOps_DDRM.invert(factor);
    return fromRoot(factor);
  }

  /**
   * Returns the distance as {@link #fit} does, from how examples vary within their categories. If
   * none does, it is the Euclidean one.
   */
  public static Ellipsoid withinCategories(TrainingSet<float[]> examples, double shrinkage) {
    InnerProductSpace space = InnerProductSpace.real(examples.input(0).length);
    List<float[]> deviations = new ArrayList<>();
    for (List<Integer> category : examples.byCategory()) {
      List<float[]> members = category.stream().map(examples::input).toList();
      float[] mean = Vectors.narrow(Moments.of(members).means());
      for (float[] member : members) {
        float[] deviation = new float[mean.length];
        for (int i = 0; i < mean.length; i++) {
          deviation[i] = member[i] - mean[i];
        }
        deviations.add(deviation);
      }
    }
    return deviations.stream().allMatch(space::isZero)
        ? fromRoot(CommonOps_DDRM.identity(space.width()))
        : fit(space, deviations, shrinkage);
  }

  private static DMatrixRMaj covariance(InnerProductSpace space, List<float[]> samples) {
    int width = space.width();
    samples.forEach(space::check);
    double[] mean = Moments.of(samples).means();
    DMatrixRMaj sum = new DMatrixRMaj(width, width);
    double[] deviation = new double[width];
    for (float[] sample : samples) {
      Arrays.setAll(deviation, i -> sample[i] - mean[i]);
      addOuterProduct(deviation, sum);
      if (space.isComplex()) {
        // The outer products of z and of iz add up to the real form of zz*.
        Arrays.setAll(deviation, i -> (i % 2 == 0 ? -1 : 1) * (sample[i ^ 1] - mean[i ^ 1]));
        addOuterProduct(deviation, sum);
      }
    }
    CommonOps_DDRM.divide(sum, samples.size());
    return sum;
  }

  private static void addOuterProduct(double[] vector, DMatrixRMaj sum) {
    for (int k = 0; k < vector.length; k++) {
      for (int l = 0; l < vector.length; l++) {
        sum.data[k * vector.length + l] += vector[k] * vector[l];
      }
    }
  }

  private static DMatrixRMaj lowerFactor(DMatrixRMaj matrix, String name) {
    var cholesky = DecompositionFactory_DDRM.chol(matrix.numRows, true);
    boolean definite = cholesky.decompose(matrix.copy());
    DMatrixRMaj factor = definite ? cholesky.getT(null) : matrix;
    for (int k = 0; k < matrix.numRows; k++) {
      // Rounding can leave a singular matrix with a tiny positive pivot.
      definite &= factor.get(k, k) > ASYMMETRY * Math.sqrt(matrix.get(k, k));
    }
    Require.that(definite, "%s is not positive definite", name);
    return factor;
  }

  private static Ellipsoid fromRoot(DMatrixRMaj root) {
    return new Ellipsoid(
        Arrays.stream(root.get2DData()).map(Vectors::narrow).toArray(float[][]::new));
  }

  @Override
  public double between(float[] u, float[] v) {
    space.check(u);
    space.check(v);
    double sum = 0;
    for (float[] row : root) {
      double component = component(row, u) - component(row, v);
      sum += component * component;
    }
    return Math.sqrt(sum);
  }

  @Override
  public float[] features(float[] pattern) {
    space.check(pattern);
    float[] features = new float[root.length];
    for (int k = 0; k < root.length; k++) {
      features[k] = (float) component(root[k], pattern);
    }
    return features;
  }

  private static double component(float[] row, float[] vector) {
    double sum = 0;
    for (int i = 0; i < row.length; i++) {
      sum += (double) row[i] * vector[i];
    }
    return sum;
  }

  @Override
  public String partName() {
    return "ellipsoid";
  }

  @Override
  public void save(PartWriter out) {
    out.write(root);
  }
}
