package io.github.recognitron.operators.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.speech.SpeechCorpus.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BackwardTest {
  private static final int WIDTH = 16;
  private static final int ROWS = 14;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Weights weights =
      Weights.random(WIDTH, 5, WIDTH, random)
          .map(matrix -> Weights.random(matrix.length, matrix[0].length, random));
  private final float[][] head = Weights.random(WIDTH, Lesson.GUESSES, random);
  private final float[][] inputs = Weights.random(ROWS, NetInput.SIZE, random);
  private final Sound[] truth = new Sound[ROWS];

  @Test
  void gradientsMatchFiniteDifferences() {
    Arrays.setAll(truth, t -> new Sound(t, 2 * t, t % 3, 39 - t));
    Weights gradient = zeros();
    float[][] atHead = new float[WIDTH][Lesson.GUESSES];
    loss(gradient, atHead);
    List<float[][]> matrices = new ArrayList<>(weights.matrices());
    List<float[][]> gradients = new ArrayList<>(gradient.matrices());
    matrices.add(head);
    gradients.add(atHead);
    for (int m = 0; m < matrices.size(); m++) {
      for (int trial = 0; trial < 6; trial++) {
        int i = random.nextInt(matrices.get(m).length);
        int j = random.nextInt(WIDTH);
        double slope = slope(matrices.get(m)[i], j);
        assertThat((double) gradients.get(m)[i][j])
            .as("matrix %d", m)
            .isCloseTo(slope, within(0.004 + 0.02 * Math.abs(slope)));
      }
    }
  }

  private double slope(float[] row, int j) {
    float weight = row[j];
    float step = 0.002f;
    row[j] = weight + step;
    double above = loss(zeros(), new float[WIDTH][Lesson.GUESSES]);
    row[j] = weight - step;
    double below = loss(zeros(), new float[WIDTH][Lesson.GUESSES]);
    row[j] = weight;
    return (above - below) / (2 * step);
  }

  private double loss(Weights gradient, float[][] atHead) {
    Forward forward = Forward.remembering(weights, ROWS);
    System.arraycopy(inputs, 0, forward.inputs, 0, ROWS);
    forward.run(new Forward.Packed(weights), ROWS);
    float[][] atOutputs = new float[ROWS][WIDTH];
    double loss = Lesson.learn(forward.outputs, truth, head, atHead, atOutputs);
    new Backward(forward, WIDTH)
        .add(weights, weights.map(Matrices::transpose), atOutputs, gradient);
    return loss;
  }

  private Weights zeros() {
    return weights.map(matrix -> new float[matrix.length][matrix[0].length]);
  }
}
