package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Least;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where a picture lies on a canvas: as large as fits with its own shape, and in the middle. */
record Placement(Grid canvas, Picture picture, int width, int height) {
  /** A picture that would leave a thinner margin than this share is stretched over it instead. */
  private static final double SLIVER = 0.1;

  static Placement of(Grid canvas, Picture picture) {
    double scale =
        Math.min(
            (double) canvas.width() / picture.width(), (double) canvas.height() / picture.height());
    return new Placement(
        canvas,
        picture,
        side(scale * picture.width(), canvas.width()),
        side(scale * picture.height(), canvas.height()));
  }

  private static int side(double scaled, int room) {
    return scaled >= (1 - SLIVER) * room ? room : (int) Math.max(1, Math.round(scaled));
  }

  private int left() {
    return (canvas.width() - width) / 2;
  }

  private int top() {
    return (canvas.height() - height) / 2;
  }

  /** Returns where a column of the picture falls on the canvas. */
  double column(int x) {
    return left() + (x + 0.5) * width / picture.width() - 0.5;
  }

  /** Returns where a row of the picture falls on the canvas. */
  double row(int y) {
    return top() + (y + 0.5) * height / picture.height() - 0.5;
  }

  /** Returns the number of the canvas's first value at a pixel of the picture. */
  int firstValue(int x, int y) {
    return (int) (Math.round(row(y)) * canvas.width() + Math.round(column(x))) * canvas.channels();
  }

  /** Returns the canvas's values. The margin has the colour of the picture's border. */
  float[] draw() {
    Grid own = new Grid(width, height, picture.channels());
    float[] scaled = scaled(own);
    float[] values = new float[canvas.size()];
    for (int c = 0; c < canvas.channels(); c++) {
      Plane plane =
          own.channels() == canvas.channels()
              ? Plane.channel(own, scaled, c)
              : Plane.grey(own, scaled);
      float margin = own.places() == canvas.places() ? 0 : Least.median(plane.border());
      for (int y = -top(), i = c; y < canvas.height() - top(); y++) {
        for (int x = -left(); x < canvas.width() - left(); x++, i += canvas.channels()) {
          values[i] = x >= 0 && x < width && y >= 0 && y < height ? plane.get(x, y) : margin;
        }
      }
    }
    return values;
  }

  /** Each pixel is the mean of the area that it covers. The picture is read a row at a time. */
  private float[] scaled(Grid own) {
    int channels = own.channels();
    int stride = width * channels;
    float[] values = new float[own.size()];
    float[] row = new float[picture.width() * channels];
    if (width == picture.width() && height == picture.height()) {
      IntStream.range(0, height).forEach(y -> picture.read(0, y, width, values, y * stride));
      return values;
    }
    float[] narrow = new float[stride];
    for (int y = 0; y < picture.height(); y++) {
      picture.read(0, y, picture.width(), row, 0);
      Arrays.fill(narrow, 0);
      for (int x = 0; x < picture.width(); x++) {
        share(row, x * channels, channels, x, picture.width(), narrow, width);
      }
      share(narrow, 0, stride, y, picture.height(), values, height);
    }
    return values;
  }

  /**
   * Adds a run of values, the given one of {@code steps}, to the {@code cells} that it overlaps.
   */
  private static void share(
      float[] source, int from, int run, int step, int steps, float[] target, int cells) {
    long start = (long) step * cells;
    long end = start + cells;
    for (int cell = (int) (start / steps); (long) cell * steps < end; cell++) {
      long overlap = Math.min(end, (cell + 1L) * steps) - Math.max(start, (long) cell * steps);
      float weight = (float) overlap / steps;
      for (int i = 0; i < run; i++) {
        target[cell * run + i] += weight * source[from + i];
      }
    }
  }
}
