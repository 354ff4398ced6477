package io.github.recognitron.recall.windows;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.kernel.PackedVectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * Scores windows of a stream for one label. A window's cost is its squared distance from the
 * nearest example's sketch, divided by one more than that from its own flattened self. So a gesture
 * must explain most of the movement, which rest and other motion never let it. A label whose
 * examples share no shape, such as walking, is instead held to the cost of its held-out examples.
 */
final class LabelWindows {
  /** Beside the shape's 1, what the level, the texture and the length count for. */
  private static final double LEVEL = 1;

  private static final double TEXTURE = 0.75;
  private static final double LENGTH = 0.02;

  /** The cost of a window that just passes for a gesture. */
  private static final double GESTURE_LIMIT = 0.78;

  /** Very alike examples set a limit near this, which leaves room for lengths between two tried. */
  private static final double STRICTEST = 0.4;

  /** For a lasting label that cost is this multiple of the held-out examples' median. */
  private static final double LASTING_LIMIT = 1.5;

  /** A label is lasting if its examples' shapes correlate less than this. */
  private static final double SHAPELESS = 0.15;

  /** One imagined example that is off by this share of the shape keeps a few from being strict. */
  private static final double IMAGINED = 0.1;

  private static final double LENGTH_STEP = 1.15;
  private static final double LENGTH_SLACK = 1.25;

  private final Sketcher sketcher;
  private final float[] weights;
  private final float[][] examples;
  private final PackedVectors packed;
  private final double usualLength;
  private final double lengthWeight;
  private final double limit;
  private final float[][] window;
  private final float[][] squares;

  /** The lengths of window to try. */
  final int[] lengths;

  final boolean lasting;

  LabelWindows(List<Sequence> series, Sketcher sketcher) {
    this.sketcher = sketcher;
    examples = series.stream().map(sketcher::sketch).toArray(float[][]::new);
    lasting = examples.length > 1 && sharedShape() < SHAPELESS;

    weights = weights(examples, sketcher);
    Arrays.stream(examples).forEach(this::weigh);
    packed = PackedVectors.of(examples);
    window = new float[1][weights.length];
    squares = new float[1][PackedVectors.roundUp(examples.length)];
    SummaryStatistics logs = new SummaryStatistics();
    series.forEach(one -> logs.addValue(Math.log(one.length())));
    usualLength = logs.getMean();
    lengthWeight = LENGTH / (logs.getPopulationVariance() + 0.02);
    double step = Math.log(LENGTH_STEP);
    double slack = Math.log(LENGTH_SLACK);
    lengths =
        IntStream.rangeClosed(
                (int) ((logs.getMin() - slack - usualLength) / step),
                (int) ((logs.getMax() + slack - usualLength) / step))
            .map(k -> (int) Math.max(sketcher.parts, Math.round(Math.exp(usualLength + k * step))))
            .distinct()
            .toArray();

    double usual = examples.length > 1 ? heldOutCost() : GESTURE_LIMIT;
    limit =
        lasting
            ? Math.max(GESTURE_LIMIT, LASTING_LIMIT * usual)
            : Math.min(GESTURE_LIMIT, STRICTEST + 2 * usual);
  }

  /** Returns the longest window for examples of at most this length. */
  static int longestFor(int length) {
    return (int) Math.ceil(length * LENGTH_SLACK);
  }

  /** Each value counts by how little it varies among the examples. */
  private static float[] weights(float[][] examples, Sketcher sketcher) {
    Moments moments = Moments.of(Arrays.asList(examples));
    double[] variances = Arrays.stream(moments.deviations()).map(d -> d * d).toArray();
    double[] means = moments.means();
    int parts = sketcher.parts;
    int width = sketcher.width();
    double common =
        IntStream.range(0, means.length)
                .filter(k -> k % width < parts)
                .mapToDouble(k -> variances[k] + IMAGINED * means[k] * means[k] / examples.length)
                .average()
                .orElseThrow()
            + 1e-4;
    float[] weights = new float[means.length];
    for (int k = 0; k < weights.length; k++) {
      int place = k % width;
      double weight =
          place < parts
              ? 2 / (StatUtils.mean(variances, k - place, parts) + common) / parts
              : place == parts
                  ? LEVEL / (variances[k] + common)
                  : TEXTURE / (variances[k] + 0.05 + 0.2 / examples.length) / Sketcher.STEPS;
      weights[k] = (float) Math.sqrt(weight / sketcher.channels);
    }
    return weights;
  }

  private void weigh(float[] sketch) {
    for (int k = 0; k < sketch.length; k++) {
      sketch[k] *= weights[k];
    }
  }

  /** Returns the mean correlation of two examples' shapes. */
  private double sharedShape() {
    int count = examples.length;
    float[] sum = new float[examples[0].length];
    for (float[] example : examples) {
      double size = Math.sqrt(shape(example)) + 1e-9;
      for (int k = 0; k < sum.length; k++) {
        sum[k] += (float) (example[k] / size);
      }
    }
    return (shape(sum) / count - 1) / (count - 1);
  }

  private double heldOutCost() {
    double[] costs = new double[examples.length];
    for (int e = 0; e < examples.length; e++) {
      packed.squaredDistances(new float[][] {examples[e]}, 1, 0, examples.length, squares);
      squares[0][e] = Float.POSITIVE_INFINITY;
      costs[e] = squares[0][nearest()] / (1 + shape(examples[e]));
    }
    return new Median().evaluate(costs);
  }

  private int nearest() {
    int nearest = 0;
    for (int e = 1; e < examples.length; e++) {
      nearest = squares[0][e] < squares[0][nearest] ? e : nearest;
    }
    return nearest;
  }

  private double shape(float[] sketch) {
    double sum = 0;
    for (int start = 0; start < sketch.length; start += sketcher.width()) {
      for (int k = start; k < start + sketcher.parts; k++) {
        sum += sketch[k] * sketch[k];
      }
    }
    return sum;
  }

  /** Scores the stream's last frames from 0 to 1. At the label's limit the score is a half. */
  double score(int length) {
    sketcher.sketch(length, window[0]);
    weigh(window[0]);
    packed.squaredDistances(window, 1, 0, examples.length, squares);
    double stretch = Math.log(length) - usualLength;
    double cost =
        (squares[0][nearest()] + lengthWeight * stretch * stretch) / (1 + shape(window[0]));
    return 1 / (1 + cost / limit);
  }
}
