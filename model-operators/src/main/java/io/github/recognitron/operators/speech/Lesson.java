package io.github.recognitron.operators.speech;

import static io.github.recognitron.operators.speech.SpeechCorpus.PHONES;
import static io.github.recognitron.operators.speech.SpeechCorpus.STATES;

import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.speech.SpeechCorpus.Sound;

/**
 * The loss that the net is taught by: the cross-entropy of three linear guesses from each output,
 * at the phone's state, and at the phones before and after it in its word.
 */
final class Lesson {
  static final int GUESSES = (STATES + 2) * PHONES;
  private static final float NEIGHBOUR_WEIGHT = 0.5f;

  private Lesson() {}

  /**
   * Returns the summed loss, adds its gradient by the head to {@code atHead}, and overwrites {@code
   * atOutputs} with that by the outputs.
   */
  static double learn(
      float[][] outputs, Sound[] truth, float[][] head, float[][] atHead, float[][] atOutputs) {
    float[][] guesses = Matrices.product(outputs, head);
    double loss = 0;
    for (int t = 0; t < guesses.length; t++) {
      Sound sound = truth[t];
      loss += softmax(guesses[t], 0, PHONES, sound.before(), NEIGHBOUR_WEIGHT);
      loss += softmax(guesses[t], PHONES, PHONES, sound.after(), NEIGHBOUR_WEIGHT);
      loss +=
          softmax(
              guesses[t], 2 * PHONES, STATES * PHONES, STATES * sound.phone() + sound.state(), 1);
    }
    Kernels.chosen().addProduct(Matrices.transpose(outputs), guesses, atHead);
    Matrices.clear(atOutputs);
    Kernels.chosen().addProduct(guesses, Matrices.transpose(head), atOutputs);
    return loss;
  }

  /** Replaces a range of scores by the gradient of their weighted loss, and returns that loss. */
  private static double softmax(float[] scores, int from, int count, int truth, float weight) {
    float most = Float.NEGATIVE_INFINITY;
    for (int k = from; k < from + count; k++) {
      most = scores[k] > most ? scores[k] : most;
    }
    float[] odds = new float[count];
    for (int k = 0; k < count; k++) {
      odds[k] = scores[from + k] - most;
    }
    double loss = -odds[truth];
    Kernels.chosen().exp(odds);
    float total = 0;
    for (float each : odds) {
      total += each;
    }
    for (int k = 0; k < count; k++) {
      // The small addition keeps slow denormal numbers out of the products.
      scores[from + k] = weight / total * odds[k] + 1e-12f;
    }
    scores[from + truth] -= weight;
    return weight * (loss + Math.log(total));
  }
}
