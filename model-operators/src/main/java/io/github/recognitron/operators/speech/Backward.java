package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;

/**
 * Carries the gradient of a loss back through all the rows of a {@link Forward}. The rows before
 * them count as constants.
 */
final class Backward {
  private final Kernels kernels = Kernels.chosen();
  private final Forward forward;
  private final int rows;
  private final float[][] byInput;
  private final float[][] byChannel;
  private final float[][] atActive;
  private final float[][] atNormed;
  private float[][] atOutput;
  private float[][] atInput;

  Backward(Forward forward, int width) {
    this.forward = forward;
    rows = forward.inputs.length;
    byInput = new float[NetInput.SIZE][rows];
    byChannel = new float[width][rows];
    atActive = new float[rows][width];
    atNormed = new float[rows][width];
    atOutput = new float[rows][width];
    atInput = new float[rows][width];
  }

  /**
   * Adds to {@code sum} the gradient by the weights, given that by the outputs.
   *
   * @param transposed the transposes of the weights
   */
  void add(Weights weights, Weights transposed, float[][] atOutputs, Weights sum) {
    int depth = weights.blocks().size();
    Forward.Stage last = forward.stages[depth];
    dense(last.normed, transposed.exit(), atOutputs, sum.exit(), atOutput);
    unnorm(last, atOutput);
    for (int b = depth - 1; b >= 0; b--) {
      Forward.Stage stage = forward.stages[b];
      Weights.Block own = sum.blocks().get(b);
      dense(stage.squared, transposed.blocks().get(b).outer(), atOutput, own.outer(), atActive);
      for (int t = 0; t < rows; t++) {
        Rows.multiply(stage.active[t], atActive[t], atActive[t]);
        Rows.scale(atActive[t], 2);
      }
      dense(stage.normed, transposed.blocks().get(b).inner(), atActive, own.inner(), atNormed);
      unnorm(stage, atNormed);
      unconvolve(stage, weights.blocks().get(b).taps(), Weights.present(b), own.taps());
      float[][] spare = atOutput;
      atOutput = atInput;
      atInput = spare;
    }
    Matrices.transpose(forward.inputs, byInput);
    kernels.addProduct(byInput, atOutput, sum.entry());
  }

  private void dense(
      float[][] input, float[][] transposed, float[][] after, float[][] sum, float[][] before) {
    Matrices.transpose(input, byChannel);
    kernels.addProduct(byChannel, after, sum);
    Matrices.clear(before);
    kernels.addProduct(after, transposed, before);
  }

  private void unnorm(Forward.Stage stage, float[][] gradient) {
    for (int t = 0; t < rows; t++) {
      float along = Rows.meanProduct(gradient[t], stage.normed[t]);
      Rows.addScaled(gradient[t], -along, stage.normed[t]);
      Rows.scale(gradient[t], stage.scales[t]);
    }
  }

  private void unconvolve(Forward.Stage stage, float[][] taps, int present, float[][] sum) {
    for (int t = 0; t < rows; t++) {
      Arrays.fill(atInput[t], 0);
      for (int k = 0; k < taps.length; k++) {
        Rows.addProducts(sum[k], atNormed[t], stage.window[t + k]);
        int source = t + k - Forward.HISTORY;
        if (source >= 0) {
          Rows.addProducts(atInput[source], atNormed[t], taps[k]);
          if (k == present) {
            Rows.add(atInput[source], atOutput[t]);
          }
        }
      }
    }
  }
}
