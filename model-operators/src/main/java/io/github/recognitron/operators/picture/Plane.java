package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;

/** One value for each pixel, row by row. Beyond an edge, the edge repeats. */
record Plane(int width, int height, @SuppressWarnings("ArrayRecordComponent") float[] values) {
  /** Returns one channel of values that lie on the grid. */
  static Plane channel(Grid grid, float[] values, int channel) {
    float[] own = new float[grid.places()];
    for (int i = 0; i < own.length; i++) {
      own[i] = values[i * grid.channels() + channel];
    }
    return new Plane(grid.width(), grid.height(), own);
  }

  /** Returns the mean of the channels. */
  static Plane grey(Grid grid, float[] values) {
    float[] grey = new float[grid.places()];
    for (int c = 0; c < grid.channels(); c++) {
      for (int i = 0; i < grey.length; i++) {
        grey[i] += values[i * grid.channels() + c] / grid.channels();
      }
    }
    return new Plane(grid.width(), grid.height(), grey);
  }

  float get(int x, int y) {
    return values[
        Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
  }

  /** Interpolates between pixels, whose centres are at whole numbers. */
  float at(double x, double y) {
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    float across = (float) (x - left);
    float upper = get(left, top) + across * (get(left + 1, top) - get(left, top));
    float lower = get(left, top + 1) + across * (get(left + 1, top + 1) - get(left, top + 1));
    return upper + (float) (y - top) * (lower - upper);
  }

  /** Returns the values along the four edges. */
  float[] border() {
    float[] border = new float[2 * (width + height)];
    for (int x = 0; x < width; x++) {
      border[2 * x] = get(x, 0);
      border[2 * x + 1] = get(x, height - 1);
    }
    for (int y = 0; y < height; y++) {
      border[2 * (width + y)] = get(0, y);
      border[2 * (width + y) + 1] = get(width - 1, y);
    }
    return border;
  }

  /** Smooths as often as makes a Gaussian of about this deviation. */
  Plane blurred(double deviation) {
    Plane smooth = this;
    for (long pass = Math.round(2 * deviation * deviation); pass > 0; pass--) {
      smooth = smooth.smoothed();
    }
    return smooth;
  }

  /** Smooths by (¼, ½, ¼) both ways. */
  Plane smoothed() {
    return new Plane(
        width, height, smoothedAndTurned(smoothedAndTurned(values, width, height), height, width));
  }

  private static float[] smoothedAndTurned(float[] values, int width, int height) {
    float[] turned = new float[values.length];
    for (int y = 0; y < height; y++) {
      for (int x = 0, i = y * width; x < width; x++, i++) {
        float sides = values[x > 0 ? i - 1 : i] + values[x < width - 1 ? i + 1 : i];
        turned[x * height + y] = 0.5f * values[i] + 0.25f * sides;
      }
    }
    return turned;
  }
}
