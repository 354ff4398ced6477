package io.github.recognitron.core.kernel;

/**
 * The numeric kernels, which exist twice: in plain Java here, and on the Vector API in the {@code
 * simd} module. One set is chosen for the life of the JVM.
 *
 * <p>Within a set, a row's result depends on that row alone, so batch size and thread count never
 * change it. The two sets agree to about 10<sup>−5</sup> of the size of the terms. Arguments must
 * be finite. A matrix is an array of equally long rows.
 */
public interface Kernels {
  /** The number of templates that {@link #warp} takes at once. */
  int WARP_LANES = 16;

  /**
   * Returns the vectorised kernels if the {@code simd} module is present, the JVM was started with
   * {@code --add-modules jdk.incubator.vector} and can compile them well; otherwise the plain ones.
   * The system property {@code recognitron.kernels=plain} forces the plain ones.
   */
  static Kernels chosen() {
    return KernelChoice.INSTANCE.kernels();
  }

  /** Says which kernels were chosen and, if they are the plain ones, why. */
  static String describeChoice() {
    return KernelChoice.INSTANCE.description();
  }

  /** Returns the plain kernels. */
  static Kernels plain() {
    return PlainKernels.INSTANCE;
  }

  /**
   * Adds the matrix product {@code left × right} to {@code sum}, the only argument changed. Rows of
   * {@code left} may be longer than is needed, and the shorter of {@code right} and {@code sum}
   * sets the number of columns.
   */
  void addProduct(float[][] left, float[][] right, float[][] sum);

  /**
   * Packs vectors, to compare others with.
   *
   * @param byChannel a row for each coordinate and a column for each vector, as many as {@link
   *     PackedVectors#roundUp} gives; it may be kept, so must not change
   */
  PackedVectors pack(float[][] byChannel);

  /**
   * Advances dynamic time warping by so many rows: see {@link WarpCells}.
   *
   * @param from the first column to advance; all to its left count as infinite in the new rows
   * @param to the column after the last
   */
  void warp(WarpCells cells, int rows, int from, int to);

  /** Returns working space to convolve signals of up to this length and dilation. */
  Convolver convolver(int longest, int widestDilation);

  /** Advances Isomichi's stream recogniser by one frame: see {@link StreamCells}. */
  void advance(StreamCells cells);

  /** Replaces each value, which must be below 88, by its exponential. It may be out by e^−87. */
  void exp(float[] values);

  /**
   * Replaces each value in a range by the square root of its size, or by a limit if that is less.
   */
  void roots(float[] values, int from, int to, float limit);

  /** Offers vectorised kernels to the service loader. Loading it must not need the Vector API. */
  interface Provider {
    /**
     * Returns the kernels.
     *
     * @throws UnsupportedOperationException saying why they would not be fast on this JVM
     */
    Kernels create();
  }
}
