package io.github.recognitron.classifiers.nets;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Rows;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** Random rows, cut from a table at random places: far cheaper than drawing every value. */
final class Disturbance {
  private static final int STARTS = 1 << 14;

  private final float[] table;
  private final float[] row;
  private final SplittableRandom random;

  private Disturbance(int width, SplittableRandom random, DoubleSupplier value) {
    this.table = Vectors.narrow(DoubleStream.generate(value).limit(STARTS + width).toArray());
    this.row = new float[width];
    this.random = random;
  }

  static Disturbance gaussian(double deviation, int width, SplittableRandom random) {
    // Random's Gaussians are specified exactly, so they are the same on every JDK.
    Random source = new Random(random.nextLong());
    return new Disturbance(width, random, () -> deviation * source.nextGaussian());
  }

  /** Factors that are 0 with the given probability, and 1 on average. */
  static Disturbance dropout(double share, int width, SplittableRandom random) {
    return new Disturbance(width, random, () -> random.nextDouble() < share ? 0 : 1 / (1 - share));
  }

  void draw(float[] target) {
    System.arraycopy(table, random.nextInt(STARTS), target, 0, target.length);
  }

  void addTo(float[] values) {
    draw(row);
    Rows.add(values, row);
  }

  void multiply(float[] values) {
    draw(row);
    Rows.multiply(values, row, values);
  }
}
