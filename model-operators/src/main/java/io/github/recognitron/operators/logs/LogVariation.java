package io.github.recognitron.operators.logs;

import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.operators.series.Gaps;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;

/** Alters a log at random, so that training meets other wearers and devices. */
final class LogVariation {
  /** The deviations of a varied copy: in radians about each axis, and of logarithms of gain. */
  private static final double TURN = 0.12;

  private static final double COMMON_GAIN = 0.2;
  private static final double OWN_GAIN = 0.15;

  private LogVariation() {}

  /** Varies the vectors that start at the {@code axes}, and the swings within about two hops. */
  static SensorLog of(SensorLog log, int channels, int[] axes, int hop, Random random) {
    double[][] values = Gaps.filled(log.values(), channels);
    turn(values, axes, random);
    scaleSwings(values, hop, random);
    return withRowsLost(log, values, random);
  }

  private static void turn(double[][] values, int[] axes, Random random) {
    Vector3D around =
        new Vector3D(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    double[][] turn =
        new Rotation(around, TURN * around.getNorm(), RotationConvention.VECTOR_OPERATOR)
            .getMatrix();
    for (int c : axes) {
      double[][] turned =
          new Array2DRowRealMatrix(turn)
              .multiply(new Array2DRowRealMatrix(Arrays.copyOfRange(values, c, c + 3), false))
              .getData();
      System.arraycopy(turned, 0, values, c, 3);
    }
  }

  private static void scaleSwings(double[][] values, int hop, Random random) {
    double common = COMMON_GAIN * random.nextGaussian();
    for (double[] channel : values) {
      double gain = Math.exp(common + OWN_GAIN * random.nextGaussian());
      double level = channel[0];
      for (int t = 0; t < channel.length; t++) {
        level += (channel[t] - level) / (2 * hop);
        channel[t] = level + gain * (channel[t] - level);
      }
    }
  }

  private static SensorLog withRowsLost(SensorLog log, double[][] values, Random random) {
    double kept = random.nextBoolean() ? 1 : 0.3 + 0.5 * random.nextDouble();
    int[] rows =
        IntStream.range(0, log.rows()).filter(t -> t == 0 || random.nextDouble() < kept).toArray();
    return SensorLog.of(
        Arrays.stream(rows).mapToDouble(log::seconds).toArray(),
        Arrays.stream(values)
            .map(channel -> Arrays.stream(rows).mapToDouble(t -> channel[t]).toArray())
            .toArray(double[][]::new));
  }
}
