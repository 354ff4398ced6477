package io.github.recognitron.sdk;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.operators.audio.Cepstra;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Causal features that suggest where a word may be: cepstra without the level, and their change
 * over the last frames, at unit length. Nothing is allocated after construction.
 */
final class StreamFeatures {
  private static final int CEPSTRA = 13;
  private static final int LAG = 3;
  private static final float CHANGE_WEIGHT = 2.5f;
  private static final float CONSTANT = 2;
  private static final float SMOOTHING = 0.7f;

  private final Cepstra cepstra;
  private final float[] means;
  private final float[][] logs;
  private final float[][][] recent = new float[LAG + 1][1][CEPSTRA];
  private final float[] features = new float[2 * CEPSTRA];
  private int newest;

  /** Starts features that are centred on the mean of some words. */
  StreamFeatures(List<Sequence> words) {
    int bands = words.get(0).channels();
    cepstra = Cepstra.of(bands, CEPSTRA);
    logs = new float[1][bands];
    Moments moments = new Moments(CEPSTRA);
    float[] floor = new float[bands];
    Arrays.fill(floor, WordSpotter.FLOOR);
    for (Sequence word : words) {
      IntStream.range(0, word.length()).forEach(t -> moments.add(push(word.frame(t), floor)));
    }
    means = Vectors.narrow(moments.means());
  }

  private float[] push(float[] powers, float[] floor) {
    for (int band = 0; band < floor.length; band++) {
      logs[0][band] += SMOOTHING * ((float) Math.log(powers[band] + floor[band]) - logs[0][band]);
    }
    newest = (newest + 1) % recent.length;
    cepstra.apply(logs, recent[newest]);
    return recent[newest][0];
  }

  /** Starts again, after silence that lies at the floor. */
  void restart(float[] silence, float[] floor) {
    for (int band = 0; band < floor.length; band++) {
      logs[0][band] = (float) Math.log(floor[band]);
    }
    for (int t = 0; t < LAG; t++) {
      push(silence, floor);
    }
  }

  /** Returns the next frame's features, in an array that the frame after it overwrites. */
  float[] next(float[] powers, float[] floor) {
    float[] now = push(powers, floor);
    float[] before = recent[(newest + 1) % recent.length][0];
    float squares = 0;
    for (int k = 0; k < CEPSTRA; k++) {
      float weight = k == 0 ? 0.5f : (float) Math.sqrt(k);
      features[k] = k == 0 ? CONSTANT : weight * (now[k] - means[k]);
      features[CEPSTRA + k] = CHANGE_WEIGHT * weight * (now[k] - before[k]);
      squares += features[k] * features[k] + features[CEPSTRA + k] * features[CEPSTRA + k];
    }
    float factor = (float) (1 / Math.sqrt(squares));
    for (int k = 0; k < features.length; k++) {
      features[k] *= factor;
    }
    return features;
  }

  /** Returns the features of a whole word over a floor. */
  Sequence of(Sequence word, float[] floor) {
    restart(new float[floor.length], floor);
    return Sequence.ofFrames(
        IntStream.range(0, word.length())
            .mapToObj(t -> next(word.frame(t), floor).clone())
            .toArray(float[][]::new));
  }
}
