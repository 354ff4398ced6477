package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Picture;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Pictures of a few shapes, each drawn a little differently. */
final class Drawings {
  static final int SIDE = 24;
  static final List<String> SHAPES = List.of("ring", "cross", "box", "bars");

  private Drawings() {}

  /** Returns how much ink is at each pixel. */
  static float[] ink(String shape, int side, Random random) {
    double x0 = 0.04 * random.nextGaussian();
    double y0 = 0.04 * random.nextGaussian();
    double wide = 0.6 + 0.03 * random.nextGaussian();
    double high = 0.6 + 0.03 * random.nextGaussian();
    float[] ink = new float[side * side];
    for (int i = 0; i < ink.length; i++) {
      double x = Math.abs(((2 * (i % side) + 1.0) / side - 1 - x0) / wide);
      int row = i / side;
      double y = Math.abs(((2 * row + 1.0) / side - 1 - y0) / high);
      double away =
          switch (shape) {
            case "ring" -> Math.abs(Math.hypot(x, y) - 1);
            case "cross" -> Math.max(Math.min(x, y), Math.max(x, y) - 1);
            case "box" -> Math.abs(Math.max(x, y) - 1);
            case "bars" -> Math.max(Math.abs(x - 0.6), y - 1);
            default -> Math.max(Math.abs(x - y), Math.max(x, y) - 1);
          };
      ink[i] = (float) Math.max(0, Math.min(1, 1.8 - 7 * away));
    }
    return ink;
  }

  static Picture grey(float[] values) {
    int side = (int) Math.sqrt(values.length);
    return Picture.of(side, side, 1, values);
  }

  static List<Example<Picture>> examples(int each, Random random) {
    return IntStream.range(0, each * SHAPES.size())
        .mapToObj(i -> SHAPES.get(i % SHAPES.size()))
        .map(shape -> Example.of(grey(ink(shape, SIDE, random)), shape))
        .toList();
  }

  static float[] values(Picture picture) {
    int stride = picture.width() * picture.channels();
    float[] values = new float[stride * picture.height()];
    for (int y = 0; y < picture.height(); y++) {
      picture.read(0, y, picture.width(), values, y * stride);
    }
    return values;
  }

  static double distance(float[] first, float[] second) {
    return Math.sqrt(
        IntStream.range(0, first.length).mapToDouble(i -> Math.pow(first[i] - second[i], 2)).sum());
  }
}
