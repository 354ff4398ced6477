package io.github.recognitron.core.kernel;

import java.util.Arrays;

/**
 * Many vectors, packed so that others can be compared with all of them at once. Immutable.
 *
 * <p>A method of rows takes the first {@code count} rows, and writes row i's results to row i of
 * {@code results}, a column for each packed vector. It allocates nothing.
 */
public interface PackedVectors {
  /** Packs at least one vector on the chosen kernels, adding vectors of 0 to {@link #roundUp}. */
  static PackedVectors of(float[][] vectors) {
    float[][] byChannel = new float[vectors[0].length][roundUp(vectors.length)];
    Matrices.transpose(vectors, byChannel);
    return Kernels.chosen().pack(byChannel);
  }

  /** Returns the least number of vectors that can be packed and is at least this. */
  static int roundUp(int count) {
    return Math.addExact(count, Kernels.WARP_LANES - 1) / Kernels.WARP_LANES * Kernels.WARP_LANES;
  }

  /** Returns one point's squared distances to the first so many vectors, in a new array. */
  default float[] squaredDistances(float[] point, int count) {
    float[][] squares = new float[1][roundUp(count)];
    squaredDistances(new float[][] {point}, 1, 0, count, squares);
    return Arrays.copyOf(squares[0], count);
  }

  /** Writes the inner products. */
  void products(float[][] rows, int count, float[][] results);

  /**
   * Writes the squared Euclidean distances to the vectors from {@code from} up to {@code to}, and
   * perhaps to their neighbours. They are sums of direct differences, so equal vectors are exactly
   * 0 apart.
   */
  void squaredDistances(float[][] rows, int count, int from, int to, float[][] results);
}
