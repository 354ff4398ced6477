package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Require;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * W = L<sup>−1</sup>, where L L<sup>T</sup> = K + penalty × I, for a symmetric K that can grow by
 * rows. Then (K + penalty × I)<sup>−1</sup> = W<sup>T</sup>W.
 *
 * <p>EJML factorises the small blocks on the diagonal, in double precision. All the rest is dense
 * products, which the kernels do several times faster.
 */
final class InverseFactor {
  private static final int BLOCK = 96;

  /** The rows of a block are worked on in pieces of this size, in parallel. */
  private static final int PIECE = 48;

  private final double penalty;

  /** Consecutive rows of W, each block as wide as its last row is long; and each one transposed. */
  private final List<float[][]> blocks = new ArrayList<>();

  private final List<float[][]> transposed = new ArrayList<>();
  private int size;

  InverseFactor(double penalty) {
    this.penalty = penalty;
  }

  /**
   * Returns the factor of a matrix, or nothing if the penalty does not make it positive definite.
   */
  static Optional<InverseFactor> of(float[][] matrix, double penalty, Job job) {
    InverseFactor factor = new InverseFactor(penalty);
    return factor.grow(matrix, job) ? Optional.of(factor) : Optional.empty();
  }

  /** Returns the factor with the given penalty, raised as far as it must be. */
  static InverseFactor atLeast(float[][] matrix, double penalty, Job job) {
    Require.that(Double.isFinite(penalty), "the resemblances are not finite");
    return of(matrix, penalty, job).orElseGet(() -> atLeast(matrix, 4 * penalty, job));
  }

  /**
   * Does as {@link #atLeast} does for a matrix that may be indefinite. A penalty that only just
   * makes it definite leaves it nearly singular, so half of this one is enough.
   */
  static InverseFactor withRoom(float[][] matrix, double penalty, Job job) {
    return atLeast(matrix, 2 * atLeast(matrix, penalty / 2, job).penalty(), job);
  }

  double penalty() {
    return penalty;
  }

  int size() {
    return size;
  }

  /**
   * Adds rows of K, which are read up to the diagonal block. Returns false if the matrix has ceased
   * to be positive definite, having added only the rows that {@link #size} counts.
   */
  boolean grow(float[][] rows, Job job) {
    for (int from = 0; from < rows.length; from += BLOCK) {
      if (!addBlock(Arrays.copyOfRange(rows, from, Math.min(rows.length, from + BLOCK)), job)) {
        return false;
      }
    }
    return true;
  }

  private boolean addBlock(float[][] rows, Job job) {
    int count = rows.length;
    // With C = K W' for the new rows, they add S^(-1/2) [-C W, I] to W, where S = K - C C'.
    float[][] explained = new float[count][];
    float[][] unscaled = new float[count][size + count];
    job.forEach(
        (count + PIECE - 1) / PIECE,
        piece -> {
          int from = piece * PIECE;
          int to = Math.min(count, from + PIECE);
          float[][] whitened = whiten(Arrays.copyOfRange(rows, from, to));
          System.arraycopy(whitened, 0, explained, from, to - from);
          addTimesFactor(whitened, Arrays.copyOfRange(unscaled, from, to));
        });
    float[][] overlap = new float[count][count];
    Kernels.chosen().addProduct(explained, Matrices.transpose(explained), overlap);
    var remainder = new DMatrixRMaj(count, count);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        remainder.set(i, j, (double) rows[i][size + j] - overlap[i][j] + (i == j ? penalty : 0));
      }
      Rows.scale(unscaled[i], -1, 0);
      unscaled[i][size + i] = 1;
    }
    var cholesky = DecompositionFactory_DDRM.chol(count, true);
    if (!cholesky.decompose(remainder)) {
      return false;
    }
    double[] root = cholesky.getT(remainder).data;
    for (int i = 0; i < count; i++) {
      // A true kernel leaves at least the penalty here; much less is rounding, or an indefinite
      // one.
      if (!(root[i * count + i] * root[i * count + i] > penalty / 4)) {
        return false;
      }
    }
    TriangularSolver_DDRM.invertLower(root, count);
    float[][] inverse = new float[count][];
    Arrays.setAll(
        inverse, i -> Vectors.narrow(Arrays.copyOfRange(root, i * count, (i + 1) * count)));
    float[][] block = Matrices.product(inverse, unscaled);
    blocks.add(block);
    transposed.add(Matrices.transpose(block));
    size += count;
    return true;
  }

  /** Returns W x for each row x. */
  float[][] whiten(float[][] rows) {
    float[][] whitened = new float[rows.length][size];
    for (float[][] columns : transposed) {
      float[][] part = Matrices.product(rows, columns);
      for (int i = 0; i < rows.length; i++) {
        System.arraycopy(part[i], 0, whitened[i], columns.length - part[i].length, part[i].length);
      }
    }
    return whitened;
  }

  /** Returns W<sup>T</sup> x for each row x. */
  float[][] unwhiten(float[][] rows) {
    float[][] product = new float[rows.length][size];
    addTimesFactor(rows, product);
    return product;
  }

  private void addTimesFactor(float[][] rows, float[][] sum) {
    float[][] part = new float[rows.length][BLOCK];
    for (float[][] block : blocks) {
      for (int i = 0; i < rows.length; i++) {
        System.arraycopy(rows[i], block[0].length - block.length, part[i], 0, block.length);
      }
      Kernels.chosen().addProduct(part, block, sum);
    }
  }

  /** Returns (K + penalty × I)<sup>−1</sup> B. */
  float[][] solve(float[][] right) {
    return Matrices.transpose(unwhiten(whiten(Matrices.transpose(right))));
  }

  /** Returns the diagonal of (K + penalty × I)<sup>−1</sup>. */
  double[] inverseDiagonal() {
    double[] diagonal = new double[size];
    for (float[][] columns : transposed) {
      for (int j = 0; j < columns.length; j++) {
        diagonal[j] += Rows.squaredLength(columns[j]);
      }
    }
    return diagonal;
  }
}
