package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * A linear map of vectors, applied before distances are taken: a scale for each coordinate, then a
 * square mixing matrix, unless that has no rows.
 */
final class Metric {
  /** Wider vectors only have their coordinates rescaled: mixing them is slow, and overfits. */
  private static final int WIDEST_MIXED = 128;

  /** With more categories than this, so many random mixtures of them stand for all. */
  private static final int MOST_OUTPUTS = 16;

  /** No direction is shrunk to less than about the root of this share of the average. */
  private static final double FLOOR = 0.01;

  private final float[] scales;
  private final float[][] mixing;

  private Metric(float[] scales, float[][] mixing) {
    Require.finite(scales, "scale");
    Matrices.check(mixing, mixing.length == 0 ? 0 : scales.length, scales.length, "the metric");
    this.scales = scales;
    this.mixing = mixing;
  }

  /** Returns the Euclidean metric under which the sample has a total variance of 1. */
  static Metric euclidean(List<float[]> sample) {
    float[] ones = new float[sample.get(0).length];
    Arrays.fill(ones, 1);
    return new Metric(ones, new float[0][]).normalized(sample);
  }

  Metric times(double factor) {
    float[] scaled = scales.clone();
    Rows.scale(scaled, (float) factor, 0);
    return new Metric(scaled, mixing);
  }

  float[][] apply(List<float[]> vectors) {
    float[][] rows = new float[vectors.size()][scales.length];
    for (int i = 0; i < rows.length; i++) {
      if (vectors.get(i).length != scales.length) {
        throw Require.failure(
            "expected %d values, but got %d", scales.length, vectors.get(i).length);
      }
      Rows.multiply(vectors.get(i), scales, rows[i]);
    }
    return mixing.length == 0 ? rows : Matrices.product(rows, mixing);
  }

  /**
   * Returns the metric that stretches the directions in which a fitted model's scores change most:
   * the root of their mean outer product of gradients (Radhakrishnan, Beaglehole, Pandit and
   * Belkin).
   *
   * @param weights the model's weights on the sample, under the Matérn kernel of this metric
   */
  Metric refined(List<float[]> sample, float[][] weights, long seed) {
    float[][] gradients = gradients(apply(sample), weights, seed);
    if (mixing.length > 0) {
      gradients = Matrices.product(gradients, Matrices.transpose(mixing));
    }
    for (float[] gradient : gradients) {
      Rows.multiply(gradient, scales, gradient);
    }
    float[][] columns = Matrices.transpose(gradients);
    double[] squares = Arrays.stream(columns).mapToDouble(Rows::squaredLength).toArray();
    double floor = FLOOR * Arrays.stream(squares).average().orElse(0);
    if (!(floor > 0)) {
      return euclidean(sample);
    }
    int size = scales.length;
    if (size > WIDEST_MIXED) {
      double[] roots = Arrays.stream(squares).map(square -> Math.sqrt(square + floor)).toArray();
      return new Metric(Vectors.narrow(roots), mixing).normalized(sample);
    }
    float[][] outer = Matrices.product(columns, gradients);
    var eigen = DecompositionFactory_DDRM.eig(size, true, true);
    if (!eigen.decompose(
        new DMatrixRMaj(Arrays.stream(outer).map(Vectors::widen).toArray(double[][]::new)))) {
      return euclidean(sample);
    }
    float[][] axes = new float[size][];
    for (int k = 0; k < size; k++) {
      axes[k] = Vectors.narrow(eigen.getEigenVector(k).data);
      Rows.scale(axes[k], (float) Math.sqrt(Math.max(0, eigen.getEigenvalue(k).real) + floor), 0);
    }
    return new Metric(euclidean(sample).scales, Matrices.transpose(axes)).normalized(sample);
  }

  /** Returns each output's gradient at each point: −Σ α e<sup>−r</sup> (x − y), over points y. */
  private static float[][] gradients(float[][] points, float[][] weights, long seed) {
    int size = points[0].length;
    float[][] outputs =
        weights[0].length <= MOST_OUTPUTS
            ? weights
            : Layer.random(weights[0].length, MOST_OUTPUTS, 1, new SplittableRandom(seed))
                .apply(weights);
    float[][] decays = Matrices.product(points, Matrices.transpose(points));
    float[] lengths =
        Vectors.narrow(Arrays.stream(points).mapToDouble(Rows::squaredLength).toArray());
    for (int i = 0; i < points.length; i++) {
      Rows.scale(decays[i], -2, lengths[i]);
      Rows.add(decays[i], lengths);
      Kernels.chosen().roots(decays[i], 0, points.length, MaternResemblance.FARTHEST);
      Rows.scale(decays[i], -1, 0);
      Kernels.chosen().exp(decays[i]);
    }
    // The decays are symmetric, so the sums can be taken with the points along the rows.
    float[][] byOutput = Matrices.transpose(outputs);
    float[][] byCoordinate = Matrices.transpose(points);
    float[][] totals = Matrices.product(byOutput, decays);
    float[][] weighted = new float[byOutput.length * size][points.length];
    for (int row = 0; row < weighted.length; row++) {
      Rows.multiply(byOutput[row / size], byCoordinate[row % size], weighted[row]);
    }
    float[][] pulls = Matrices.product(weighted, decays);
    float[][] gradients = new float[byOutput.length * points.length][size];
    for (int row = 0; row < gradients.length; row++) {
      int c = row / points.length;
      int i = row % points.length;
      for (int k = 0; k < size; k++) {
        gradients[row][k] = pulls[c * size + k][i] - totals[c][i] * points[i][k];
      }
    }
    return gradients;
  }

  private Metric normalized(List<float[]> sample) {
    double spread = Moments.of(Arrays.asList(apply(sample))).spread();
    return spread > 0 ? times(1 / spread) : this;
  }

  void save(PartWriter out) {
    out.write(scales).write(mixing);
  }

  static Metric read(PartReader in) {
    return new Metric(in.read(float[].class), in.read(float[][].class));
  }
}
