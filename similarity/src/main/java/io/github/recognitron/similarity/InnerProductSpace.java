package io.github.recognitron.similarity;

import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.formulas.Numbers;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Real or complex vectors under the inner product [u, v] = Σ w<sub>l</sub> u<sub>l</sub>
 * v̄<sub>l</sub> (8.23). They may be patterns or features. Immutable.
 *
 * <p>A complex vector is held as real and imaginary parts in turn. Patterns are only ever scaled by
 * real numbers, so any T for twice as many real coordinates is a T for this space.
 */
public final class InnerProductSpace implements PatternSpace<float[]>, Part {
  private final double[] weights;
  private final int stride;
  private final VectorSpace storage;

  private InnerProductSpace(double[] weights, boolean complex) {
    for (int l = 0; l < weights.length; l++) {
      Numbers.positive(weights[l], "weight " + (l + 1));
    }
    this.weights = weights;
    this.stride = complex ? 2 : 1;
    this.storage = new VectorSpace(stride * weights.length);
  }

  /** Returns the real vectors of so many coordinates, each of weight 1. */
  public static InnerProductSpace real(int dimension) {
    return new InnerProductSpace(ones(dimension), false);
  }

  /** Returns the complex vectors of so many coordinates, each of weight 1 and two floats. */
  public static InnerProductSpace complex(int dimension) {
    return new InnerProductSpace(ones(dimension), true);
  }

  private static double[] ones(int count) {
    return DoubleStream.generate(() -> 1).limit(Math.max(0, count)).toArray();
  }

  /** Returns this space with a positive weight w<sub>l</sub> for each coordinate. */
  public InnerProductSpace withWeights(double... weights) {
    Require.that(
        weights.length == dimension(),
        "%d weights do not fit %d coordinates",
        weights.length,
        dimension());
    return new InnerProductSpace(weights.clone(), isComplex());
  }

  /** Returns the number of real or complex coordinates. */
  public int dimension() {
    return weights.length;
  }

  /** Returns whether the coordinates are complex. */
  public boolean isComplex() {
    return stride == 2;
  }

  /** Returns the number of floats in a vector. */
  int width() {
    return storage.dimension();
  }

  /** Returns a coordinate's weight. */
  public double weight(int coordinate) {
    return weights[coordinate];
  }

  /** Returns the weight of the coordinate that the float at this index belongs to. */
  public double weightAt(int index) {
    return weights[index >> (stride - 1)];
  }

  /** Returns Re [u, v]. */
  public double realProduct(float[] u, float[] v) {
    checkWidths(u, v);
    double sum = 0;
    for (int i = 0; i < u.length; i++) {
      sum += weightAt(i) * u[i] * v[i];
    }
    return sum;
  }

  /** Returns |[u, v]|². */
  public double squaredProduct(float[] u, float[] v) {
    double real = realProduct(u, v);
    double imaginary = 0;
    for (int i = 0; isComplex() && i < u.length; i += 2) {
      imaginary += weightAt(i) * ((double) u[i + 1] * v[i] - (double) u[i] * v[i + 1]);
    }
    return real * real + imaginary * imaginary;
  }

  /** Returns |u − v|², from differences, so that it is exactly 0 for equal vectors. */
  public double squaredDistance(float[] u, float[] v) {
    checkWidths(u, v);
    double sum = 0;
    for (int i = 0; i < u.length; i++) {
      double difference = (double) u[i] - v[i];
      sum += weightAt(i) * difference * difference;
    }
    return sum;
  }

  /** Returns |u<sub>l</sub>|. */
  public double magnitude(float[] u, int l) {
    return isComplex() ? modulus(u[2 * l], u[2 * l + 1]) : Math.abs(u[l]);
  }

  /** Returns |u<sub>l</sub> − v<sub>l</sub>|. */
  public double gap(float[] u, float[] v, int l) {
    return isComplex()
        ? modulus((double) u[2 * l] - v[2 * l], (double) u[2 * l + 1] - v[2 * l + 1])
        : Math.abs((double) u[l] - v[l]);
  }

  private static double modulus(double real, double imaginary) {
    return Math.sqrt(real * real + imaginary * imaginary);
  }

  /** Refuses vectors of another width, without reading their values. */
  public void checkWidths(float[] u, float[] v) {
    if (u.length != width() || v.length != width()) {
      check(u);
      check(v);
    }
  }

  @Override
  public float[] zero() {
    return storage.zero();
  }

  @Override
  public boolean isZero(float[] pattern) {
    return storage.isZero(pattern);
  }

  @Override
  public float[] scale(float[] pattern, double factor) {
    return storage.scale(pattern, factor);
  }

  @Override
  public float[] blend(List<float[]> patterns, double[] shares) {
    return storage.blend(patterns, shares);
  }

  @Override
  public boolean same(float[] first, float[] second) {
    return storage.same(first, second);
  }

  @Override
  public void check(float[] pattern) {
    storage.check(pattern);
  }

  @Override
  public String describe(float[] pattern) {
    return storage.describe(pattern);
  }

  @Override
  public String partName() {
    return "inner-product-space";
  }

  @Override
  public void save(PartWriter out) {
    out.write(weights).writeBoolean(isComplex());
  }

  static InnerProductSpace read(PartReader in) {
    return new InnerProductSpace(in.read(double[].class), in.readBoolean());
  }
}
