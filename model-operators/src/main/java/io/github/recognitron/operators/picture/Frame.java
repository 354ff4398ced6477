package io.github.recognitron.operators.picture;

/**
 * The parallelogram of a picture that features are taken from.
 *
 * @param x the column of its centre
 * @param y the row of its centre
 * @param slant how far it leans to the right, for each row down
 * @param turn by how many radians it is turned
 */
record Frame(double x, double y, double halfWidth, double halfHeight, double slant, double turn) {
  /** The blur before sampling, as a share of the step between samples. */
  private static final double SMOOTHING = 0.45;

  static Frame whole(Plane plane) {
    double halfWidth = plane.width() / 2.0;
    double halfHeight = plane.height() / 2.0;
    return new Frame(halfWidth - 0.5, halfHeight - 0.5, halfWidth, halfHeight, 0, 0);
  }

  Frame turned(double radians) {
    return new Frame(x, y, halfWidth, halfHeight, slant, radians);
  }

  /** Returns what lies in the frame, as a square of this side. */
  Plane cut(Plane plane, int side) {
    Plane smooth = plane.blurred(SMOOTHING * 2 * Math.sqrt(halfWidth * halfHeight) / side);
    float[] values = new float[side * side];
    double cos = Math.cos(turn);
    double sin = Math.sin(turn);
    for (int row = 0; row < side; row++) {
      double v = (2 * row + 1.0) / side - 1;
      for (int column = 0; column < side; column++) {
        double u = (2 * column + 1.0) / side - 1;
        double across = (cos * u - sin * v) * halfWidth;
        double down = (sin * u + cos * v) * halfHeight;
        values[row * side + column] = smooth.at(x + across + slant * down, y + down);
      }
    }
    return new Plane(side, side, values);
  }
}
