package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One category's discriminant g<sub>j</sub>, while {@link SteepestDescent} changes its weights. */
interface Descending {
  /** Returns the weights themselves, not a copy. */
  double[] weights();

  /** Returns each weight's index sum s, which gives it the rate 1 / (j + s + t). */
  int[] indexSums();

  /** Returns g(u), and overwrites {@code slopes} with its derivative by each weight. */
  double evaluate(float[] u, double[] slopes);

  /**
   * The quadratic net (10.16, 10.40-10.42), as a square table over (1, u) with its first column
   * unused.
   */
  final class Quadratic implements Descending {
    private final int side;
    private final double[] weights;

    /** Starts from the weights 10.19-10.21. */
    Quadratic(int features, int categories) {
      side = features + 1;
      weights = new double[side * side];
      Arrays.setAll(
          weights,
          i -> 1.0 / (categories + 1 + features * (Math.min(1, i / side) + Math.min(1, i % side))));
    }

    @Override
    public double[] weights() {
      return weights;
    }

    @Override
    public int[] indexSums() {
      return IntStream.range(0, weights.length).map(i -> i / side + i % side).toArray();
    }

    @Override
    public double evaluate(float[] u, double[] slopes) {
      double output = 0;
      for (int k = 0; k < side; k++) {
        double factor = k == 0 ? 1 : u[k - 1];
        slopes[k * side] = k == 0 ? 1 : 0;
        for (int l = 1; l < side; l++) {
          slopes[k * side + l] = factor * u[l - 1];
        }
      }
      for (int i = 0; i < weights.length; i++) {
        output += weights[i] * slopes[i];
      }
      return output;
    }

    /** Writes the weights as one output of a layer over {@link QuadraticNet#terms}. */
    void copyTo(Layer layer, int category) {
      layer.biases[category] = (float) weights[0];
      int term = 0;
      for (int k = 1; k < side; k++) {
        layer.weights[term++][category] = (float) weights[k];
        for (int l = 1; l <= k; l++) {
          layer.weights[term++][category] =
              (float) (weights[k * side + l] + (l < k ? weights[l * side + k] : 0));
        }
      }
    }
  }

  /**
   * The two-layer net (11.17, 11.41-11.44). Each unit has an output weight, a bias and input
   * weights.
   */
  final class TwoLayer implements Descending {
    private final int stride;
    private final Activation activation;
    private final double[] weights;

    /** Starts from random weights: the equal ones of 11.20-11.22 leave the units nearly alike. */
    TwoLayer(int features, int units, Activation activation, SplittableRandom random) {
      this.stride = features + 2;
      this.activation = activation;
      this.weights = new double[Math.multiplyExact(units, stride)];
      Arrays.setAll(
          weights,
          i -> random.nextDouble(-1, 1) * Math.sqrt(3.0 / (i % stride == 0 ? units : features)));
    }

    @Override
    public double[] weights() {
      return weights;
    }

    @Override
    public int[] indexSums() {
      return IntStream.range(0, weights.length)
          .map(i -> i / stride + Math.max(1, i % stride))
          .toArray();
    }

    @Override
    public double evaluate(float[] u, double[] slopes) {
      double output = 0;
      for (int at = 0; at < weights.length; at += stride) {
        double input = weights[at + 1];
        for (int k = 0; k < u.length; k++) {
          input += weights[at + 2 + k] * u[k];
        }
        float fired = activation.of((float) input);
        output += weights[at] * fired;
        slopes[at] = fired;
        slopes[at + 1] = weights[at] * activation.slopeAt(fired);
        for (int k = 0; k < u.length; k++) {
          slopes[at + 2 + k] = slopes[at + 1] * u[k];
        }
      }
      return output;
    }

    /** Writes the units as the category's own block of a wider net. */
    void copyTo(Layer hidden, Layer output, int category) {
      for (int at = 0; at < weights.length; at += stride) {
        int unit = (category * weights.length + at) / stride;
        output.weights[unit][category] = (float) weights[at];
        hidden.biases[unit] = (float) weights[at + 1];
        for (int k = 0; k < hidden.inputs(); k++) {
          hidden.weights[k][unit] = (float) weights[at + 2 + k];
        }
      }
    }
  }
}
