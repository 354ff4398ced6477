package io.github.recognitron.classifiers.nets;

import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/** Shifts features to mean 0 and scales them to deviation 1. A constant feature becomes 0. */
final class Standardizer {
  /** Evenly spaced examples, at most so many, settle the moments well enough. */
  private static final int MOST_EXAMPLES = 20_000;

  private final float[] means;
  private final float[] factors;

  private Standardizer(float[] means, float[] factors) {
    this.means = means;
    this.factors = factors;
  }

  static Standardizer fit(List<float[]> features, boolean commonScale) {
    int size = features.get(0).length;

    Moments moments = new Moments(size);
    for (int example : Lists.spread(features.size(), MOST_EXAMPLES)) {
      moments.add(
          Require.at("example " + (example + 1), () -> checked(features.get(example), size)));
    }
    double[] deviations = moments.deviations();
    if (commonScale) {
      Arrays.fill(deviations, Math.sqrt(Arrays.stream(deviations).map(d -> d * d).sum() / size));
    }
    double[] factors = Arrays.stream(deviations).map(d -> d > 0 ? 1 / d : 0).toArray();
    return new Standardizer(Vectors.narrow(moments.means()), Vectors.narrow(factors));
  }

  private static float[] checked(float[] row, int size) {
    new VectorSpace(size).check(row);
    return row;
  }

  int size() {
    return means.length;
  }

  void apply(float[] features, float[] target) {
    for (int k = 0; k < target.length; k++) {
      target[k] = (features[k] - means[k]) * factors[k];
    }
  }

  /** Returns the layer that gives on raw features what {@code layer} gives on standardised ones. */
  Layer foldedInto(Layer layer) {
    float[][] weights = new float[layer.inputs()][layer.outputs()];
    double[] biases = Vectors.widen(layer.biases);
    for (int k = 0; k < weights.length; k++) {
      for (int j = 0; j < biases.length; j++) {
        weights[k][j] = layer.weights[k][j] * factors[k];
        biases[j] -= (double) weights[k][j] * means[k];
      }
    }
    return new Layer(weights, Vectors.narrow(biases));
  }
}
