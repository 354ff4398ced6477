package io.github.recognitron.classifiers;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * The factor L, where L L<sup>T</sup> = K + penalty × I, of a symmetric K that can grow by rows.
 *
 * <p>EJML factorises the small blocks on the diagonal, in double precision. All the rest is dense
 * products, which the kernels do several times faster.
 */
final class Cholesky {
  private static final int BLOCK = 64;

  /** The least penalty, beside a matrix's own values, that single precision can feel. */
  private static final double ROUNDING = 1e-7;

  /** So many columns are solved together: enough for long loops, and few enough to share out. */
  private static final int PIECE = 4 * BLOCK;

  /**
   * Consecutive rows of L.
   *
   * @param negated minus their part to the left of the diagonal block
   * @param inverse the inverse of the diagonal block
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Block(float[][] negated, float[][] inverse) {
    int start() {
      return negated[0].length;
    }

    int end() {
      return start() + inverse.length;
    }
  }

  private final double penalty;
  private final Job job;
  private final List<Block> blocks = new ArrayList<>();

  Cholesky(double penalty, Job job) {
    this.penalty = penalty;
    this.job = job;
  }

  /** Returns the factor with the given penalty, raised as far as it must be. */
  static Cholesky atLeast(float[][] matrix, double penalty, Job job) {
    Require.that(Double.isFinite(penalty), "the resemblances are not finite");
    Cholesky factor = new Cholesky(penalty, job);
    return factor.grow(matrix) ? factor : atLeast(matrix, 4 * penalty, job);
  }

  /**
   * Does as {@link #atLeast} does for a matrix that may be indefinite. A penalty that only just
   * makes it definite leaves it nearly singular, so half of this one is enough.
   */
  static Cholesky withRoom(float[][] matrix, double penalty, Job job) {
    return atLeast(matrix, 2 * atLeast(matrix, penalty / 2, job).penalty(), job);
  }

  double penalty() {
    return penalty;
  }

  int size() {
    return blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).end();
  }

  /**
   * Adds rows of K, whose values past the diagonal are ignored. Returns false if the matrix has
   * ceased to be positive definite, having added only the rows that {@link #size} counts.
   */
  boolean grow(float[][] rows) {
    int old = size();
    List<Substitution> waiting =
        new ArrayList<>(pieces(rows.length, (from, to) -> of(rows, from, to, old + to)));
    while (!waiting.isEmpty()) {
      job.forEach(waiting.size(), p -> waiting.get(p).advance());
      Substitution next = waiting.remove(0);
      for (int column = 0; size() < next.values.length; column += BLOCK) {
        if (!addBlock(next.advance(), column)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Adds the rows that some columns of K stand for, once those are solved down to {@link #size}.
   */
  private boolean addBlock(float[][] values, int column) {
    int start = size();
    int count = Math.min(BLOCK, values.length - start);
    float[][] solved = new float[start][];
    Arrays.setAll(solved, k -> Arrays.copyOfRange(values[k], column, column + count));
    float[][] negated = new float[count][start];
    Matrices.transpose(solved, negated);
    Arrays.stream(negated).forEach(row -> Rows.scale(row, -1, 0));
    float[][] explained = new float[count][count];
    Kernels.chosen().addProduct(negated, solved, explained);
    var remainder = new DMatrixRMaj(count, count);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        double given = values[start + Math.min(i, j)][column + Math.max(i, j)];
        remainder.set(i, j, given + explained[i][j] + (i == j ? penalty : 0));
      }
    }
    Optional<float[][]> inverse = inverseRoot(remainder);
    inverse.ifPresent(diagonal -> blocks.add(new Block(negated, diagonal)));
    return inverse.isPresent();
  }

  private Optional<float[][]> inverseRoot(DMatrixRMaj matrix) {
    int count = matrix.numRows;
    var cholesky = DecompositionFactory_DDRM.chol(count, true);
    if (!cholesky.decompose(matrix)) {
      return Optional.empty();
    }
    double[] root = cholesky.getT(matrix).data;
    // A true kernel leaves at least the penalty here. Much less is rounding, or an indefinite one.
    if (!IntStream.range(0, count).allMatch(i -> root[i * count + i] > Math.sqrt(penalty) / 2)) {
      return Optional.empty();
    }
    TriangularSolver_DDRM.invertLower(root, count);
    float[][] inverse = new float[count][];
    Arrays.setAll(
        inverse, i -> Vectors.narrow(Arrays.copyOfRange(root, i * count, (i + 1) * count)));
    return Optional.of(inverse);
  }

  /** Returns L<sup>−1</sup> x for each row x. */
  float[][] whiten(float[][] rows) {
    return pieces(
            rows.length, (from, to) -> Matrices.transpose(of(rows, from, to, size()).advance()))
        .stream()
        .flatMap(Arrays::stream)
        .toArray(float[][]::new);
  }

  /** Replaces each row x by L<sup>−T</sup> x, and returns the rows. */
  float[][] unwhiten(float[][] rows) {
    for (int b = blocks.size() - 1; b >= 0; b--) {
      Block block = blocks.get(b);
      float[][] part = Matrices.product(columns(rows, block.start(), block.end()), block.inverse());
      for (int i = 0; i < rows.length; i++) {
        System.arraycopy(part[i], 0, rows[i], block.start(), part[i].length);
      }
      Kernels.chosen().addProduct(part, block.negated(), rows);
    }
    return rows;
  }

  /** Returns (K + penalty × I)<sup>−1</sup> B. */
  float[][] solve(float[][] right) {
    return Matrices.transpose(unwhiten(whiten(Matrices.transpose(right))));
  }

  /**
   * Returns the diagonal of (K + penalty × I)<sup>−1</sup> from a row on. The last half of it costs
   * an eighth of the whole.
   */
  double[] inverseDiagonal(int first) {
    return pieces(size() - first, (from, to) -> inverseDiagonal(first + from, first + to)).stream()
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  /**
   * For each set G of rows, returns B<sup>−1</sup> times those rows of {@code right}, where B is
   * the block of (K + penalty × I)<sup>−1</sup> on G.
   */
  List<float[][]> solveWithInverseBlocks(List<int[]> sets, float[][] right) {
    List<float[][]> solved = new ArrayList<>();
    for (int from = 0, to = 0; from < sets.size(); from = to) {
      for (int count = 0; to < sets.size() && count < PIECE; to++) {
        count += sets.get(to).length;
      }
      List<int[]> some = sets.subList(from, to);
      float[][] columns =
          Matrices.transpose(inverseColumns(some.stream().flatMapToInt(Arrays::stream).toArray()));
      int at = 0;
      for (int[] set : some) {
        float[][] own = Arrays.copyOfRange(columns, at, at + set.length);
        at += set.length;
        float[][] block = Matrices.product(own, Matrices.transpose(own));
        solved.add(
            atLeast(block, ROUNDING * block[0][0], job)
                .solve(Arrays.stream(set).mapToObj(row -> right[row]).toArray(float[][]::new)));
      }
    }
    return solved;
  }

  /** Returns some columns of L<sup>−1</sup>, without the blocks of zeros above them all. */
  private float[][] inverseColumns(int[] columns) {
    int least = Arrays.stream(columns).min().orElseThrow();
    int first = (int) blocks.stream().filter(block -> block.end() <= least).count();
    int top = blocks.get(first).start();
    float[][] units = new float[size() - top][columns.length];
    for (int j = 0; j < columns.length; j++) {
      units[columns[j] - top][j] = 1;
    }
    return new Substitution(units, first).advance();
  }

  /** Returns the squared lengths of some columns of L<sup>−1</sup>. */
  private double[] inverseDiagonal(int from, int to) {
    double[] squares = new double[to - from];
    for (float[] row : inverseColumns(IntStream.range(from, to).toArray())) {
      for (int j = 0; j < squares.length; j++) {
        squares[j] += (double) row[j] * row[j];
      }
    }
    return squares;
  }

  private <T> List<T> pieces(int count, BiFunction<Integer, Integer, T> range) {
    return job.map(
        (count + PIECE - 1) / PIECE, p -> range.apply(p * PIECE, Math.min(count, (p + 1) * PIECE)));
  }

  /** Starts solving for the first {@code length} values of some rows. */
  private Substitution of(float[][] rows, int from, int to, int length) {
    float[][] columns = new float[length][to - from];
    Matrices.transpose(Arrays.copyOfRange(rows, from, to), columns);
    return new Substitution(columns, 0);
  }

  private static float[][] columns(float[][] rows, int from, int to) {
    return Arrays.stream(rows)
        .map(row -> Arrays.copyOfRange(row, from, to))
        .toArray(float[][]::new);
  }

  /** Turns the columns B into L<sup>−1</sup> B from the top down, as far as L reaches so far. */
  private final class Substitution {
    final float[][] values;

    /** The rows of zeros that are left out above the values. */
    private final int skipped;

    private int blocksDone;

    Substitution(float[][] values, int firstBlock) {
      this.values = values;
      this.skipped = firstBlock == 0 ? 0 : blocks.get(firstBlock).start();
      this.blocksDone = firstBlock;
    }

    float[][] advance() {
      for (; blocksDone < blocks.size(); blocksDone++) {
        Block block = blocks.get(blocksDone);
        int top = block.start() - skipped;
        float[][] own = Arrays.copyOfRange(values, top, block.end() - skipped);
        float[][] weights =
            skipped == 0 ? block.negated() : columns(block.negated(), skipped, block.start());
        Kernels.chosen().addProduct(weights, Arrays.copyOf(values, top), own);
        System.arraycopy(Matrices.product(block.inverse(), own), 0, values, top, own.length);
      }
      return values;
    }
  }
}
