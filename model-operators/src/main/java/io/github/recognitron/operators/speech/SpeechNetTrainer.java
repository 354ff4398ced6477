package io.github.recognitron.operators.speech;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.speech.SpeechCorpus.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/**
 * Teaches a {@link SpeechNet} the phones of a corpus, on one thread. The same corpus, seed and
 * kernels give the same net.
 */
public final class SpeechNetTrainer {
  /** The steps that made the standard net. Each hears 2.5 minutes of sound. */
  public static final int STANDARD_STEPS = 6400;

  private static final int WIDTH = 192;
  private static final int DEPTH = 6;
  private static final int OUTPUTS = 64;

  /** A batch is taken in slices that fit the cache. */
  private static final int ROWS = 256;

  private static final int SLICES = 20;
  private static final int WARM_UP = 30;
  private static final int MOST_SLICES_WHITENED = 800;

  private final Weights weights;
  private final Weights gradient;
  private final float[][] head;
  private final float[][] atHead = new float[OUTPUTS][Lesson.GUESSES];
  private final List<Descent> descents = new ArrayList<>();
  private final Scenes scenes;
  private final Forward forward;
  private final Backward backward;

  private SpeechNetTrainer(SpeechCorpus corpus, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    weights = Weights.random(WIDTH, DEPTH, OUTPUTS, random);
    gradient = weights.map(matrix -> new float[matrix.length][matrix[0].length]);
    head = Weights.random(OUTPUTS, Lesson.GUESSES, random);
    descents.add(new Descent(head, atHead, false));
    for (int m = 0; m < weights.matrices().size(); m++) {
      float[][] matrix = weights.matrices().get(m);
      descents.add(new Descent(matrix, gradient.matrices().get(m), matrix.length > Weights.TAPS));
    }
    scenes = new Scenes(corpus, random);
    forward = Forward.remembering(weights, ROWS);
    backward = new Backward(forward, WIDTH);
  }

  /** Trains a net, and tells a listener the mean loss of each step. */
  public static SpeechNet train(
      SpeechCorpus corpus, int steps, long seed, DoubleConsumer listener) {
    Require.that(!corpus.words.isEmpty(), "the corpus holds no words");
    SpeechNetTrainer trainer = new SpeechNetTrainer(corpus, seed);
    for (int step = 0; step < steps; step++) {
      listener.accept(trainer.step(step, steps));
    }
    return Whitening.of(trainer.weights, corpus, Math.min(MOST_SLICES_WHITENED, steps));
  }

  /** Takes one of so many steps, and returns its mean loss. */
  private double step(int step, int steps) {
    Forward.Packed packed = new Forward.Packed(weights);
    Weights transposed = weights.map(Matrices::transpose);
    Sound[] truth = new Sound[ROWS];
    float[][] atOutputs = new float[ROWS][OUTPUTS];
    double loss = 0;
    for (int slice = 0; slice < SLICES; slice++) {
      scenes.fill(forward.inputs, truth);
      forward.run(packed, ROWS);
      loss += Lesson.learn(forward.outputs, truth, head, atHead, atOutputs);
      backward.add(weights, transposed, atOutputs, gradient);
    }
    double share = Math.min((step + 1.0) / WARM_UP, 1 - (double) step / steps);
    descents.forEach(descent -> descent.step(share));
    return loss / (SLICES * ROWS);
  }
}
