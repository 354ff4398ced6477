package io.github.recognitron.classifiers.nets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.classifiers.Activation;
import io.github.recognitron.core.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BackpropagationTest {
  @ParameterizedTest
  @EnumSource(Activation.class)
  void gradientsMatchFiniteDifferences(Activation activation) {
    SplittableRandom random = new SplittableRandom(3);
    var net =
        new Backpropagation(
            Layer.random(3, 5, 1, random), activation, Layer.random(5, 4, 1, random), 2);
    for (int i = 0; i < 2; i++) {
      net.inputs[i] = Vectors.narrow(random.doubles(3, -1, 1).toArray());
      net.masks[i] = new float[] {2, 0, 1, 1, 1};
      net.truth[i] = i;
    }

    net.findGradients();

    for (Layer[] pair :
        new Layer[][] {{net.hidden, net.hiddenGradient}, {net.output, net.outputGradient}}) {
      checkSlopes(pair[0].biases, pair[1].biases, () -> loss(net, activation));
      for (int k = 0; k < pair[0].inputs(); k++) {
        checkSlopes(pair[0].weights[k], pair[1].weights[k], () -> loss(net, activation));
      }
    }
  }

  private static void checkSlopes(float[] weights, float[] gradient, DoubleSupplier loss) {
    for (int j = 0; j < weights.length; j++) {
      float weight = weights[j];
      weights[j] = weight + 1e-3f;
      double above = loss.getAsDouble();
      weights[j] = weight - 1e-3f;
      double below = loss.getAsDouble();
      weights[j] = weight;
      assertThat((double) gradient[j]).isCloseTo((above - below) / 2e-3, within(1e-3));
    }
  }

  private static double loss(Backpropagation net, Activation activation) {
    float[][] units = net.hidden.apply(net.inputs);
    double loss = 0;
    for (int i = 0; i < units.length; i++) {
      for (int n = 0; n < units[i].length; n++) {
        units[i][n] = activation.of(units[i][n]) * net.masks[i][n];
      }
      double[] scores = Vectors.widen(net.output.apply(new float[][] {units[i]})[0]);
      loss += Math.log(Arrays.stream(scores).map(Math::exp).sum()) - scores[net.truth[i]];
    }
    return loss;
  }
}
