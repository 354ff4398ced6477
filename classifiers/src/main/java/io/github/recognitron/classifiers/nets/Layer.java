package io.github.recognitron.classifiers.nets;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import java.util.SplittableRandom;

/** An affine map, held as one row of weights for each input and one bias for each output. */
public final class Layer {
  /** A row for each input. */
  public final float[][] weights;

  /** One for each output. */
  public final float[] biases;

  /** Keeps the arrays, which training may go on to change. */
  public Layer(float[][] weights, float[] biases) {
    Require.that(weights.length > 0 && biases.length > 0, "a layer needs inputs and outputs");
    Matrices.check(weights, weights.length, biases.length, "a layer's weights");
    Require.finite(biases, "bias");
    this.weights = weights;
    this.biases = biases;
  }

  /** Returns a layer of zeros. */
  public static Layer of(int inputs, int outputs) {
    return new Layer(new float[inputs][outputs], new float[outputs]);
  }

  /** Returns a layer whose outputs vary {@code gain} times as much as independent inputs do. */
  public static Layer random(int inputs, int outputs, double gain, SplittableRandom random) {
    Layer layer = of(inputs, outputs);
    double reach = gain * Math.sqrt(3.0 / inputs);
    for (float[] row : layer.weights) {
      for (int j = 0; j < outputs; j++) {
        row[j] = (float) random.nextDouble(-reach, reach);
      }
    }
    return layer;
  }

  /** Returns the number of inputs. */
  public int inputs() {
    return weights.length;
  }

  /** Returns the number of outputs. */
  public int outputs() {
    return biases.length;
  }

  /** Returns the outputs for each row of inputs. */
  public float[][] apply(float[][] inputs) {
    for (float[] input : inputs) {
      if (input.length != inputs()) {
        throw Require.failure("expected %d features, but got %d", inputs(), input.length);
      }
    }
    float[][] outputs = new float[inputs.length][outputs()];
    apply(inputs, outputs);
    return outputs;
  }

  void apply(float[][] inputs, float[][] outputs) {
    for (float[] output : outputs) {
      System.arraycopy(biases, 0, output, 0, biases.length);
    }
    Kernels.chosen().addProduct(inputs, weights, outputs);
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(weights).write(biases);
  }

  /** Reads what {@link #save} wrote. */
  public static Layer read(PartReader in) {
    return new Layer(in.read(float[][].class), in.read(float[].class));
  }
}
