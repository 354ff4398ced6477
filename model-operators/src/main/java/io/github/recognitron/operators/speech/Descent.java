package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;

/**
 * Moves one matrix down its gradients. A hidden dense layer takes steps whose singular values are
 * all about equal (Jordan and others, "Muon: an optimizer for hidden layers in neural networks"),
 * and any other matrix steps whose elements are (Kingma and Ba's Adam).
 */
final class Descent {
  private static final float MOMENTUM = 0.92f;
  private static final float SQUARE_MEMORY = 0.98f;
  private static final double ORTHOGONAL_RATE = 0.025;
  private static final double ELEMENT_RATE = 0.008;
  private static final double DECAY = 0.06;
  private static final float TINY = 1e-12f;

  /** Five rounds of this odd quintic take any singular value up to 1 to nearly 1. */
  private static final float[] QUINTIC = {3.4445f, -4.7750f, 2.0315f};

  private static final int ROUNDS = 5;

  private final float[][] weights;
  private final float[][] gradient;
  private final boolean orthogonal;
  private final float[][] means;
  private final float[][] squares;
  private int steps;

  Descent(float[][] weights, float[][] gradient, boolean orthogonal) {
    this.weights = weights;
    this.gradient = gradient;
    this.orthogonal = orthogonal;
    means = new float[weights.length][weights[0].length];
    squares = new float[weights.length][weights[0].length];
  }

  /** Takes a step at this share of the full rate, and clears the gradient. */
  void step(double share) {
    steps++;
    for (int i = 0; i < weights.length; i++) {
      Rows.scale(means[i], MOMENTUM);
      Rows.addScaled(means[i], 1 - MOMENTUM, gradient[i]);
    }
    float[][] direction = orthogonal ? evenSingularValues() : evenElements();
    double rate = share * (orthogonal ? ORTHOGONAL_RATE : ELEMENT_RATE);
    for (int i = 0; i < weights.length; i++) {
      Rows.scale(weights[i], (float) (1 - rate * DECAY));
      Rows.addScaled(weights[i], (float) -rate, direction[i]);
    }
    Matrices.clear(gradient);
  }

  private float[][] evenElements() {
    float unbias = (float) (1 - Math.pow(SQUARE_MEMORY, steps));
    for (int i = 0; i < weights.length; i++) {
      for (int j = 0; j < weights[i].length; j++) {
        float g = gradient[i][j];
        squares[i][j] = SQUARE_MEMORY * squares[i][j] + (1 - SQUARE_MEMORY) * g * g + TINY;
        gradient[i][j] = means[i][j] / (float) Math.sqrt(squares[i][j] / unbias);
      }
    }
    return gradient;
  }

  private float[][] evenSingularValues() {
    double squared = TINY;
    for (int i = 0; i < weights.length; i++) {
      Rows.scale(gradient[i], 1 - MOMENTUM);
      Rows.addScaled(gradient[i], MOMENTUM, means[i]);
      squared += gradient[i].length * Rows.meanProduct(gradient[i], gradient[i]);
    }
    float[][] x = gradient;
    for (float[] row : x) {
      Rows.scale(row, (float) (1 / Math.sqrt(squared)));
    }
    for (int round = 0; round < ROUNDS; round++) {
      float[][] gram = Matrices.product(Matrices.transpose(x), x);
      float[][] factor = Matrices.product(gram, gram);
      for (int i = 0; i < factor.length; i++) {
        Rows.scale(factor[i], QUINTIC[2]);
        Rows.addScaled(factor[i], QUINTIC[1], gram[i]);
        factor[i][i] += QUINTIC[0];
      }
      x = Matrices.product(x, factor);
    }
    return x;
  }
}
