package io.github.recognitron.operators;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;

/**
 * Linearly independent shapes ψ<sub>ℓ</sub> over a few points, and the least-squares coefficients
 * a<sub>ℓ</sub>(φ) of a pattern in them (Suzuki, 5.12-5.17).
 *
 * <p>Each point may hold several channels, such as colours or cepstra, which are expanded apart. A
 * pattern lists all channels of the first point, then of the second; coefficients list all channels
 * of the first shape, then of the second.
 */
public final class Basis implements Part {
  /** A centre-weighted mean, a slope and a curvature (5.26-5.28). They are orthonormal. */
  static final double[][] THREE_POINT = {
    {1 / Math.sqrt(18), 4 / Math.sqrt(18), 1 / Math.sqrt(18)},
    {-1 / Math.sqrt(2), 0, 1 / Math.sqrt(2)},
    {2.0 / 3, -1.0 / 3, 2.0 / 3}
  };

  /** Shapes closer to dependent than this lose more digits than a model's tolerance allows. */
  private static final double WORST_CONDITION = 200;

  private static final int MOST_VALUES = 1 << 22;

  private final float[][] shapes;
  private final float[][] duals;
  private final int channels;

  /** Row ℓ of {@code duals} gives a<sub>ℓ</sub> as a weighted sum over the points. */
  private Basis(float[][] shapes, float[][] duals, int channels) {
    Require.that(shapes.length > 0, "a basis needs at least one shape");
    Matrices.check(shapes, shapes.length, shapes[0].length, "the basis");
    Matrices.check(duals, shapes.length, shapes[0].length, "the dual basis");
    Require.that(
        channels > 0 && (long) channels * Math.max(shapes.length, shapes[0].length) <= MOST_VALUES,
        "a basis cannot have %d channels",
        channels);
    this.shapes = shapes;
    this.duals = duals;
    this.channels = channels;
  }

  /** Returns the basis of any independent shapes of equal length. */
  public static Basis of(List<float[]> shapes) {
    Require.that(!shapes.isEmpty(), "a basis needs at least one shape");
    float[][] rows = shapes.stream().map(float[]::clone).toArray(float[][]::new);
    Matrices.check(rows, rows.length, rows[0].length, "the basis");
    var units = new DMatrixRMaj(rows.length, rows[0].length);
    double[] norms = new double[rows.length];
    for (int l = 0; l < rows.length; l++) {
      double[] shape = Vectors.widen(rows[l]);
      norms[l] = Math.sqrt(Arrays.stream(shape).map(value -> value * value).sum());
      Require.that(norms[l] > 0, "shape %d is zero", l + 1);
      for (int x = 0; x < shape.length; x++) {
        units.set(l, x, shape[x] / norms[l]);
      }
    }
    double[] singular = SingularOps_DDRM.singularValues(units.copy());
    Require.that(
        rows.length <= rows[0].length && singular[rows.length - 1] * WORST_CONDITION > singular[0],
        "the shapes are linearly dependent, or too nearly so for single precision");
    var inverse = new DMatrixRMaj(rows[0].length, rows.length);
    CommonOps_DDRM.pinv(units, inverse);
    float[][] duals = new float[rows.length][rows[0].length];
    for (int l = 0; l < rows.length; l++) {
      for (int x = 0; x < duals[l].length; x++) {
        duals[l][x] = (float) (inverse.get(x, l) / norms[l]);
      }
    }
    return new Basis(rows, duals, 1);
  }

  /** Returns the mean, slope and curvature of three points (5.26-5.28). */
  public static Basis threePoint() {
    return slots(1);
  }

  /**
   * Returns the triphone basis (§3.2): three slots of three points, weighted ¼, ½ and ¼.
   *
   * <p>The paper's 27 triples span only seven dimensions, so its T is not idempotent. These are the
   * nine shapes that fill one slot each, which are orthonormal under the inner product 3.12.
   */
  public static Basis triphone() {
    return slots(0.25, 0.5, 0.25);
  }

  /**
   * Returns the triphone basis widened to any number of slots with positive weights v<sub>k</sub>.
   * Shapes 3k, 3k + 1 and 3k + 2 are the mean, slope and curvature of slot k, over √v<sub>k</sub>.
   */
  public static Basis slots(double... weights) {
    float[][] shapes = new float[3 * weights.length][3 * weights.length];
    float[][] duals = new float[shapes.length][shapes.length];
    for (int l = 0; l < shapes.length; l++) {
      double weight = weights[l / 3];
      Require.that(weight > 0, "the weight of slot %d must be positive", l / 3 + 1);
      for (int x = 0; x < 3; x++) {
        shapes[l][l / 3 * 3 + x] = (float) (THREE_POINT[l % 3][x] / Math.sqrt(weight));
        duals[l][l / 3 * 3 + x] = (float) (THREE_POINT[l % 3][x] * Math.sqrt(weight));
      }
    }
    return new Basis(shapes, duals, 1);
  }

  /**
   * Returns the basis of a pixel and its eight neighbours, row by row (§3.3). Shape 3a + b is the
   * three-point shape a down the columns times the shape b along the rows.
   */
  public static Basis eightNeighbour() {
    float[][] shapes = new float[9][9];
    for (int l = 0; l < 9; l++) {
      for (int x = 0; x < 9; x++) {
        shapes[l][x] = (float) (THREE_POINT[l / 3][x / 3] * THREE_POINT[l % 3][x % 3]);
      }
    }
    return new Basis(shapes, shapes, 1);
  }

  /**
   * Returns the basis that drops the terms of the other shapes. A complete basis only rescales a
   * pattern; a subset removes noise. Where shapes are not orthogonal and the best fit by the subset
   * is wanted, pass the subset to {@link #of} instead.
   */
  public Basis withShapes(IntPredicate shape) {
    int[] kept = IntStream.range(0, shapes.length).filter(shape).toArray();
    return new Basis(
        Arrays.stream(kept).mapToObj(l -> shapes[l]).toArray(float[][]::new),
        Arrays.stream(kept).mapToObj(l -> duals[l]).toArray(float[][]::new),
        channels);
  }

  /** Returns this basis for points that hold so many channels. */
  public Basis withChannels(int channels) {
    return new Basis(shapes, duals, channels);
  }

  /** Returns the number of values in a pattern: points times channels. */
  public int dimension() {
    return shapes[0].length * channels;
  }

  /** Returns the number of coefficients: shapes times channels. */
  public int size() {
    return shapes.length * channels;
  }

  /** Returns a<sub>ℓ</sub>(φ), from the first {@link #dimension} values. */
  public float[] coefficients(float[] pattern) {
    float[] coefficients = new float[size()];
    for (int l = 0; l < duals.length; l++) {
      for (int x = 0; x < duals[l].length; x++) {
        add(duals[l][x], pattern, x * channels, coefficients, l * channels);
      }
    }
    return coefficients;
  }

  /** Returns Σ a<sub>ℓ</sub>ψ<sub>ℓ</sub>. */
  public float[] combine(float[] coefficients) {
    float[] pattern = new float[dimension()];
    for (int l = 0; l < shapes.length; l++) {
      for (int x = 0; x < shapes[l].length; x++) {
        add(shapes[l][x], coefficients, l * channels, pattern, x * channels);
      }
    }
    return pattern;
  }

  /** Returns the most that a coefficient of 1 adds to any value. */
  float largestShapeValue() {
    return (float) Arrays.stream(shapes).mapToDouble(Vectors::peak).max().orElse(0);
  }

  private void add(float weight, float[] source, int from, float[] target, int to) {
    if (weight != 0) {
      for (int c = 0; c < channels; c++) {
        target[to + c] += weight * source[from + c];
      }
    }
  }

  @Override
  public String partName() {
    return "basis";
  }

  @Override
  public void save(PartWriter out) {
    out.write(shapes).write(duals).writeInt(channels);
  }

  static Basis read(PartReader in) {
    return new Basis(in.read(float[][].class), in.read(float[][].class), in.readInt());
  }
}
