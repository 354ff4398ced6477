package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the net along a stream of inputs, a few rows at a time and without allocating. Each block
 * adds to its input x the value relu(norm(x ∗ taps) · inner)² · outer, where norm divides by the
 * root mean square. Not safe to share.
 */
final class Forward {
  static final int HISTORY = Weights.TAPS - 1;
  private static final float SOFTENING = 1e-5f;

  /** Weights, with the dense ones packed for the kernels. Immutable if the weights are. */
  static final class Packed {
    final Weights weights;
    private final PackedVectors entry;
    private final List<PackedVectors> inner;
    private final List<PackedVectors> outer;
    private final PackedVectors exit;

    Packed(Weights weights) {
      Kernels kernels = Kernels.chosen();
      this.weights = weights;
      entry = kernels.pack(weights.entry());
      inner = weights.blocks().stream().map(block -> kernels.pack(block.inner())).toList();
      outer = weights.blocks().stream().map(block -> kernels.pack(block.outer())).toList();
      exit = kernels.pack(weights.exit());
    }
  }

  /** The values in one block, or after the last. */
  static final class Stage {
    /** The stage's input, after {@link #HISTORY} earlier rows. */
    final float[][] window;

    final float[][] input;
    final float[][] normed;

    /** What each row was multiplied by to norm it. */
    final float[] scales;

    final float[][] active;
    final float[][] squared;

    private Stage(int rows, int width) {
      window = new float[HISTORY + rows][width];
      input = Arrays.copyOfRange(window, HISTORY, window.length);
      normed = new float[rows][width];
      scales = new float[rows];
      active = new float[rows][width];
      squared = new float[rows][width];
    }

    private void norm(int row) {
      scales[row] = (float) (1 / Math.sqrt(Rows.meanProduct(normed[row], normed[row]) + SOFTENING));
      Rows.scale(normed[row], scales[row]);
    }
  }

  final float[][] inputs;
  final Stage[] stages;

  /** Row t stands for the input {@link Weights#LOOK_AHEAD} rows before row t. */
  final float[][] outputs;

  /** For each block, the last {@link #HISTORY} rows of its input. */
  private final float[][][] histories;

  private Forward(Weights shape, int rows, int distinctStages) {
    inputs = new float[rows][NetInput.SIZE];
    stages = new Stage[shape.blocks().size() + 1];
    Arrays.setAll(
        stages,
        b -> b < distinctStages ? new Stage(rows, shape.width()) : stages[b - distinctStages]);
    outputs = new float[rows][shape.outputs()];
    histories = new float[shape.blocks().size()][HISTORY][shape.width()];
  }

  /** Starts a stream in which every stage keeps the latest rows' values, as training needs. */
  static Forward remembering(Weights shape, int rows) {
    return new Forward(shape, rows, Integer.MAX_VALUE);
  }

  /** Starts a stream whose blocks take turns with two stages, so that it is small. */
  static Forward forgetful(Weights shape, int rows) {
    return new Forward(shape, rows, 2);
  }

  /** Returns a stream that has heard nothing but silence. Each stage's input is then steady. */
  static Forward atRest(Packed net) {
    Forward forward = forgetful(net.weights, 1);
    NetInput input = new NetInput();
    for (int k = 0; k < NetInput.STRIDE; k++) {
      input.accept(new float[0], forward.inputs[0]);
    }
    net.entry.products(forward.inputs, 1, forward.stages[0].input);
    for (int b = 0; b < forward.stages.length - 1; b++) {
      float[] steady = forward.stages[b].input[0];
      Arrays.setAll(forward.histories[b], t -> steady.clone());
      forward.block(net, b, 1);
    }
    return forward;
  }

  /** Goes on from where another stream is. */
  void continueFrom(Forward other) {
    for (int b = 0; b < histories.length; b++) {
      copyHistory(other.histories[b], 0, histories[b]);
    }
  }

  private static void copyHistory(float[][] source, int first, float[][] target) {
    for (int t = 0; t < HISTORY; t++) {
      System.arraycopy(source[first + t], 0, target[t], 0, target[t].length);
    }
  }

  /** Turns the first so many inputs into outputs. */
  void run(Packed net, int rows) {
    net.entry.products(inputs, rows, stages[0].input);
    for (int b = 0; b < stages.length - 1; b++) {
      block(net, b, rows);
    }
    Stage last = stages[stages.length - 1];
    for (int t = 0; t < rows; t++) {
      System.arraycopy(last.input[t], 0, last.normed[t], 0, last.input[t].length);
      last.norm(t);
    }
    net.exit.products(last.normed, rows, outputs);
  }

  private void block(Packed net, int b, int rows) {
    Stage stage = stages[b];
    float[][] taps = net.weights.blocks().get(b).taps();
    copyHistory(histories[b], 0, stage.window);
    copyHistory(stage.window, rows, histories[b]);
    for (int t = 0; t < rows; t++) {
      convolve(taps, stage.window, t, stage.normed[t]);
      stage.norm(t);
    }
    net.inner.get(b).products(stage.normed, rows, stage.active);
    for (int t = 0; t < rows; t++) {
      rectify(stage.active[t], stage.squared[t]);
    }
    float[][] next = stages[b + 1].input;
    net.outer.get(b).products(stage.squared, rows, next);
    for (int t = 0; t < rows; t++) {
      Rows.add(next[t], stage.window[t + Weights.present(b)]);
    }
  }

  private static void convolve(float[][] taps, float[][] window, int first, float[] sum) {
    Rows.multiply(taps[0], window[first], sum);
    for (int k = 1; k < taps.length; k++) {
      Rows.addProducts(sum, taps[k], window[first + k]);
    }
  }

  private static void rectify(float[] values, float[] squares) {
    for (int i = 0; i < values.length; i++) {
      float value = 0.5f * (values[i] + Math.abs(values[i]));
      values[i] = value;
      squares[i] = value * value;
    }
  }
}
