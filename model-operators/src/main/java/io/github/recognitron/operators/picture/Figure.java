package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Least;

/** What stands out from a picture's ground, which is taken to have the colour of its border. */
final class Figure {
  /** Differences up to so many times the border's median one are the grain of the ground. */
  private static final float GRAIN = 3;

  /** So are those below this share of the greatest. */
  private static final float HAZE = 0.1f;

  /** A ground is plain if three quarters of the border is within this share of the contrast. */
  private static final float PLAIN = 0.12f;

  /** The frame reaches so many deviations of the ink from its centre. */
  private static final double REACH = 2.2;

  /** Slant and a narrow shape are half undone: they tell some labels apart, and vary in others. */
  private static final double UNDONE = 0.5;

  private static final double STEEPEST = 0.6;

  private final Plane ink;
  private final boolean onPlainGround;

  Figure(Grid grid, float[] values) {
    float[] contrast = new float[grid.places()];
    for (int c = 0; c < grid.channels(); c++) {
      Plane channel = Plane.channel(grid, values, c);
      float ground = Least.median(channel.border());
      for (int i = 0; i < contrast.length; i++) {
        contrast[i] = Math.max(contrast[i], Math.abs(channel.values()[i] - ground));
      }
    }
    this.ink = new Plane(grid.width(), grid.height(), contrast);
    float[] border = ink.border();
    float peak = Vectors.peak(contrast);
    float grain = Math.min(peak / 2, Math.max(HAZE * peak, GRAIN * Least.median(border)));
    this.onPlainGround = border[border.length * 3 / 4] < PLAIN * peak;
    for (int i = 0; i < contrast.length; i++) {
      contrast[i] = Math.max(0, contrast[i] - grain);
    }
  }

  /** Returns how far each pixel is from the ground, whether lighter or darker. */
  Plane ink() {
    return ink;
  }

  boolean isOnPlainGround() {
    return onPlainGround;
  }

  /** Returns the frame that the ink's moments give, or the whole picture if there is no ink. */
  Frame frame() {
    return frame(UNDONE, UNDONE);
  }

  /**
   * Returns the frame that leaves the slant as it is, and makes the figure as wide as it is high.
   */
  Frame squaringFrame() {
    return frame(0, 1);
  }

  private Frame frame(double straightened, double squared) {
    double total = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXx = 0;
    double sumXy = 0;
    double sumYy = 0;
    for (int y = 0, i = 0; y < ink.height(); y++) {
      for (int x = 0; x < ink.width(); x++, i++) {
        double mass = ink.values()[i];
        total += mass;
        sumX += mass * x;
        sumY += mass * y;
        sumXx += mass * x * x;
        sumXy += mass * x * y;
        sumYy += mass * y * y;
      }
    }
    if (!(total > 0)) {
      return Frame.whole(ink);
    }
    double x = sumX / total;
    double y = sumY / total;
    double ownVariance = 1.0 / 12;
    double varianceY = sumYy / total - y * y + ownVariance;
    double covariance = sumXy / total - x * y;
    double slant = Math.max(-STEEPEST, Math.min(STEEPEST, straightened * covariance / varianceY));
    double varianceX =
        sumXx / total - x * x + ownVariance - 2 * slant * covariance + slant * slant * varianceY;
    double larger = Math.max(varianceX, varianceY);
    return new Frame(
        x, y, reach(varianceX, larger, squared), reach(varianceY, larger, squared), slant, 0);
  }

  private static double reach(double variance, double larger, double squared) {
    return REACH * Math.sqrt(larger * Math.pow(variance / larger, squared));
  }
}
