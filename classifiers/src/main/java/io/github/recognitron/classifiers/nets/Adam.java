package io.github.recognitron.classifiers.nets;

/** Kingma and Ba's Adam for one layer, with weight decay kept apart from the gradient. */
final class Adam {
  private static final float MEAN_MEMORY = 0.9f;
  private static final float SQUARE_MEMORY = 0.99f;
  private static final double DECAY = 0.05;

  /** Keeps the averages of a silent unit from decaying into slow denormal numbers. */
  private static final float TINY = 1e-12f;

  private final Layer layer;
  private final Layer means;
  private final Layer squares;
  private int steps;

  Adam(Layer layer) {
    this.layer = layer;
    this.means = Layer.of(layer.inputs(), layer.outputs());
    this.squares = Layer.of(layer.inputs(), layer.outputs());
  }

  void step(Layer gradient, double rate) {
    steps++;
    double unbias =
        Math.sqrt(1 - Math.pow(SQUARE_MEMORY, steps)) / (1 - Math.pow(MEAN_MEMORY, steps));
    float stride = (float) (rate * unbias);
    float kept = (float) (1 - rate * DECAY);
    for (int k = 0; k < layer.inputs(); k++) {
      average(gradient.weights[k], means.weights[k], squares.weights[k]);
      move(layer.weights[k], means.weights[k], squares.weights[k], stride, kept);
    }
    average(gradient.biases, means.biases, squares.biases);
    move(layer.biases, means.biases, squares.biases, stride, 1);
  }

  private static void average(float[] gradient, float[] mean, float[] square) {
    for (int i = 0; i < mean.length; i++) {
      mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * gradient[i] + TINY * TINY;
    }
    for (int i = 0; i < square.length; i++) {
      square[i] =
          SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * gradient[i] * gradient[i] + TINY;
    }
  }

  private static void move(
      float[] weights, float[] mean, float[] square, float stride, float kept) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] = kept * weights[i] - stride * mean[i] / (float) Math.sqrt(square[i]);
    }
  }
}
