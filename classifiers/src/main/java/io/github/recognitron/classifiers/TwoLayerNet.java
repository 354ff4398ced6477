package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The discriminants g<sub>j</sub>(u) = Σ<sub>n</sub> W(j, n) f(Σ<sub>k</sub> W(n, k) u<sub>k</sub>
 * + b<sub>n</sub>) + c<sub>j</sub> (Suzuki, 11.1), with hidden units shared by the categories.
 * {@link NetTrainer} makes one. Immutable.
 */
public final class TwoLayerNet implements Discriminant<float[]>, Part {
  private final Layer hidden;
  private final Activation activation;
  private final Layer output;

  TwoLayerNet(Layer hidden, Activation activation, Layer output) {
    Require.that(hidden.outputs() == output.inputs(), "the net's layers do not fit each other");
    this.hidden = hidden;
    this.activation = activation;
    this.output = output;
  }

  /** Returns the one wider net whose outputs are the mean of the given nets' outputs. */
  public static TwoLayerNet mean(List<TwoLayerNet> nets) {
    Require.that(!nets.isEmpty(), "there are no nets to average");
    TwoLayerNet first = nets.get(0);
    int units = nets.stream().mapToInt(net -> net.hidden.outputs()).sum();
    Layer hidden = Layer.of(first.hidden.inputs(), units);
    Layer output = Layer.of(units, first.output.outputs());
    int at = 0;
    for (TwoLayerNet net : nets) {
      Require.that(
          net.activation == first.activation
              && net.hidden.inputs() == hidden.inputs()
              && net.output.outputs() == output.outputs(),
          "nets to average need the same inputs, activation and outputs");
      int width = net.hidden.outputs();
      System.arraycopy(net.hidden.biases, 0, hidden.biases, at, width);
      for (int k = 0; k < hidden.inputs(); k++) {
        System.arraycopy(net.hidden.weights[k], 0, hidden.weights[k], at, width);
      }
      for (int j = 0; j < output.outputs(); j++) {
        output.biases[j] += net.output.biases[j] / nets.size();
        for (int n = 0; n < width; n++) {
          output.weights[at + n][j] = net.output.weights[n][j] / nets.size();
        }
      }
      at += width;
    }
    return new TwoLayerNet(hidden, first.activation, output);
  }

  @Override
  public Scores score(float[] features, CategorySet among) {
    return scoreAll(List.of(features), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<float[]> features, List<CategorySet> among) {
    float[][] units = hidden.apply(features.toArray(new float[0][]));
    for (float[] row : units) {
      activation.apply(row);
    }
    return Arrays.stream(output.apply(units)).map(row -> Scores.of(Vectors.widen(row))).toList();
  }

  @Override
  public String partName() {
    return "two-layer-net";
  }

  @Override
  public void save(PartWriter out) {
    hidden.save(out);
    output.save(out.writeEnum(activation));
  }

  static TwoLayerNet read(PartReader in) {
    return new TwoLayerNet(Layer.read(in), in.readEnum(Activation.class), Layer.read(in));
  }
}
