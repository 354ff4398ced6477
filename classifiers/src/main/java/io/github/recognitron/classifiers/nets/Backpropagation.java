package io.github.recognitron.classifiers.nets;

import io.github.recognitron.classifiers.Activation;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;

/** The gradient of a two-layer net's summed cross-entropy over one batch, in reused arrays. */
final class Backpropagation {
  /** Scores this far below the top count as that far: tinier probabilities would be denormal. */
  private static final float DEEPEST = -30;

  final Layer hidden;
  final Layer output;
  final float[][] inputs;
  final float[][] masks;
  final int[] truth;
  final Layer hiddenGradient;
  final Layer outputGradient;

  private final Activation activation;
  private final float[][] units;
  private final float[][] keptUnits;
  private final float[][] errors;
  private final float[][] unitErrors;
  private final float[][] inputsByColumn;
  private final float[][] errorsByColumn;
  private final float[][] outputsByColumn;

  Backpropagation(Layer hidden, Activation activation, Layer output, int batch) {
    this.hidden = hidden;
    this.activation = activation;
    this.output = output;
    inputs = new float[batch][hidden.inputs()];
    masks = new float[batch][hidden.outputs()];
    truth = new int[batch];
    hiddenGradient = Layer.of(hidden.inputs(), hidden.outputs());
    outputGradient = Layer.of(output.inputs(), output.outputs());
    units = new float[batch][hidden.outputs()];
    keptUnits = new float[batch][hidden.outputs()];
    errors = new float[batch][output.outputs()];
    unitErrors = new float[batch][hidden.outputs()];
    inputsByColumn = new float[hidden.inputs()][batch];
    errorsByColumn = new float[output.outputs()][batch];
    outputsByColumn = new float[output.outputs()][output.inputs()];
  }

  /** Fills both gradients from {@link #inputs}, {@link #masks} and {@link #truth}. */
  void findGradients() {
    hidden.apply(inputs, units);
    for (int i = 0; i < units.length; i++) {
      activation.apply(units[i]);
      Rows.multiply(units[i], masks[i], keptUnits[i]);
    }
    output.apply(keptUnits, errors);
    for (int i = 0; i < errors.length; i++) {
      softmax(errors[i]);
      errors[i][truth[i]] -= 1;
    }
    Matrices.transpose(output.weights, outputsByColumn);
    multiply(errors, outputsByColumn, unitErrors);
    for (int i = 0; i < units.length; i++) {
      Rows.multiply(unitErrors[i], masks[i], unitErrors[i]);
      activation.scaleBySlope(units[i], unitErrors[i]);
    }
    // There are fewer outputs than units, so this gradient is cheaper to find transposed.
    Matrices.transpose(errors, errorsByColumn);
    multiply(errorsByColumn, keptUnits, outputsByColumn);
    Matrices.transpose(outputsByColumn, outputGradient.weights);
    sumRows(errors, outputGradient.biases);
    Matrices.transpose(inputs, inputsByColumn);
    multiply(inputsByColumn, unitErrors, hiddenGradient.weights);
    sumRows(unitErrors, hiddenGradient.biases);
  }

  private static void softmax(float[] scores) {
    float top = scores[0];
    for (float score : scores) {
      top = score > top ? score : top;
    }
    for (int j = 0; j < scores.length; j++) {
      scores[j] = Math.max(scores[j] - top, DEEPEST);
    }
    Kernels.chosen().exp(scores);
    float total = 0;
    for (float score : scores) {
      total += score;
    }
    Rows.scale(scores, 1 / total, 0);
  }

  private static void multiply(float[][] left, float[][] right, float[][] product) {
    Matrices.clear(product);
    Kernels.chosen().addProduct(left, right, product);
  }

  private static void sumRows(float[][] rows, float[] sum) {
    Arrays.fill(sum, 0);
    for (float[] row : rows) {
      Rows.add(sum, row);
    }
  }
}
