package io.github.recognitron.sdk;

import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.FramewiseOperator;
import io.github.recognitron.operators.UnitLength;
import io.github.recognitron.operators.audio.Cepstra;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.SequenceSpace;
import io.github.recognitron.similarity.TimeWarp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * Turns a word's band powers into its pattern: cepstra and their slopes, 50 frames a second, in a
 * metric that shrinks the directions in which takes of one word differ.
 */
final class WordEncoder {
  private static final int CEPSTRA = 15;
  private static final int FEATURES = 2 * CEPSTRA;

  /** The last channel is a constant, so that a frame near the mean has a steady direction. */
  static final SequenceSpace SPACE = new SequenceSpace(FEATURES + 1);

  static final FramewiseOperator OPERATOR = new FramewiseOperator(UnitLength.OPERATOR);
  static final TimeWarp WARP = TimeWarp.of(FrameDistance.SQUARED);

  /** Detail more than 55 dB below a word's peak belongs to the room and the microphone. */
  static final float FLOOR = 3e-6f;

  /**
   * Silent frames at each end give a faint sound that one take lacks something cheap to pair with.
   */
  private static final int PADDING = 2;

  private static final int STRIDE = 2;
  private static final float CONSTANT = 5;
  private static final double SLOPE_WEIGHT = 4;
  private static final int SLOPE_REACH = 3;
  private static final double SLOPE_DIVISOR = 2 * (1 + 4 + 9);
  private static final double LEVEL_WEIGHT = 0.3;
  private static final double LEVEL_SLOPE_WEIGHT = 0.5;

  /** A word's mean spectrum is partly the word and partly the voice, so half of it is removed. */
  private static final double MEAN_REMOVED = 0.5;

  private static final double SHRINKAGE = 0.5;
  private static final int MOST_PAIRS = 600;

  private final Cepstra cepstra;
  private final int bands;

  private final float[][] metric;

  private WordEncoder(int bands, float[][] metric) {
    Matrices.check(metric, FEATURES, FEATURES, "the frame metric");
    this.cepstra = Cepstra.of(bands, CEPSTRA);
    this.bands = bands;

    this.metric = metric;
  }

  /** Returns the bands for recordings of which the slowest has this rate. */
  static MelBands bands(int rate) {
    double high = Math.min(7600, 0.475 * rate);
    int count = (int) Math.max(CEPSTRA, Math.round(14 * Math.log((700 + high) / 780)));
    return new MelBands(count, 80, high, 0.025);
  }

  static WordEncoder fit(TrainingSet<Sequence> words, Job job) {
    int bands = words.input(0).channels();
    float[][] identity = new float[FEATURES][FEATURES];
    IntStream.range(0, FEATURES).forEach(k -> identity[k][k] = 1);
    WordEncoder plain = new WordEncoder(bands, identity);
    float[][] gaps = plain.gapsBetweenTakes(words, job);
    return gaps.length == 0 ? plain : new WordEncoder(bands, whitener(gaps));
  }

  /** Returns the differences between the aligned frames of some pairs of takes of one word. */
  private float[][] gapsBetweenTakes(TrainingSet<Sequence> words, Job job) {
    List<List<Integer>> takes = words.byCategory();
    SplittableRandom random = new SplittableRandom(job.seed());
    List<List<Integer>> pairs = new ArrayList<>();
    for (int n = 0, count = Math.min(MOST_PAIRS, 4 * words.size()); n < count; n++) {
      int first = (int) ((long) n * words.size() / count);
      List<Integer> fellows = takes.get(words.category(first));
      int second = fellows.get(random.nextInt(fellows.size()));
      if (first != second) {
        pairs.add(List.of(first, second));
      }
    }
    List<List<float[]>> gaps =
        job.map(
            pairs.size(),
            p ->
                gaps(
                    encode(words.input(pairs.get(p).get(0))),
                    encode(words.input(pairs.get(p).get(1)))));
    return gaps.stream()
        .flatMap(List::stream)
        .filter(gap -> Vectors.peak(gap) > 0)
        .toArray(float[][]::new);
  }

  private static List<float[]> gaps(Sequence first, Sequence second) {
    List<float[]> gaps = new ArrayList<>();
    for (FramePair pair : WARP.path(OPERATOR.apply(first), OPERATOR.apply(second))) {
      float[] gap = new float[FEATURES];
      for (int k = 0; k < FEATURES; k++) {
        gap[k] = first.get(pair.first(), k) - second.get(pair.second(), k);
      }
      gaps.add(gap);
    }
    return gaps;
  }

  /** Returns the matrix that takes the gaps' covariance, shrunk towards a sphere, to a sphere. */
  private static float[][] whitener(float[][] gaps) {
    float[][] products = Matrices.product(Matrices.transpose(gaps), gaps);
    var scatter =
        new DMatrixRMaj(Arrays.stream(products).map(Vectors::widen).toArray(double[][]::new));
    CommonOps_DDRM.scale(FEATURES / CommonOps_DDRM.trace(scatter) / (1 + SHRINKAGE), scatter);
    CommonOps_DDRM.addEquals(
        scatter, SHRINKAGE / (1 + SHRINKAGE), CommonOps_DDRM.identity(FEATURES));
    var cholesky = DecompositionFactory_DDRM.chol(FEATURES, true);
    cholesky.decompose(scatter);
    double[] root = cholesky.getT(scatter).data;
    TriangularSolver_DDRM.invertLower(root, FEATURES);
    float[][] inverse = new float[FEATURES][];
    Arrays.setAll(
        inverse, k -> Vectors.narrow(Arrays.copyOfRange(root, k * FEATURES, (k + 1) * FEATURES)));
    return Matrices.transpose(inverse);
  }

  /** Returns T of the word's pattern. */
  Sequence model(Sequence word) {
    return model(word, new float[bands]);
  }

  /** Returns T of the word's pattern over the noise. */
  Sequence model(Sequence word, float[] noise) {
    return OPERATOR.apply(encode(word, noise));
  }

  Sequence encode(Sequence word) {
    return encode(word, new float[bands]);
  }

  /** Returns the pattern of the word as it would be heard over the noise, given as band powers. */
  Sequence encode(Sequence word, float[] noise) {
    if (word.length() == 0) {
      return SPACE.zero();
    }
    float[][] frames = Matrices.product(features(word, noise), metric);
    for (int t = 0; t < frames.length; t++) {
      frames[t] = Arrays.copyOf(frames[t], FEATURES + 1);
      frames[t][FEATURES] = CONSTANT;
    }
    return Sequence.ofFrames(frames);
  }

  private float[][] features(Sequence word, float[] noise) {
    int length = word.length() + 2 * PADDING;
    float[][] logs = new float[length][bands];
    for (int t = 0; t < length; t++) {
      if (t >= PADDING && t < length - PADDING) {
        word.copyFrame(t - PADDING, logs[t], 0);
      }
      for (int band = 0; band < bands; band++) {
        logs[t][band] = (float) Math.log(logs[t][band] + noise[band] + FLOOR);
      }
    }
    float[][] c = cepstra.apply(logs);
    float[][] features = new float[(length + STRIDE - 1) / STRIDE][FEATURES];
    for (int k = 0; k < CEPSTRA; k++) {
      double mean = 0;
      for (float[] frame : c) {
        mean += frame[k] / length;
      }
      // Higher cepstra vary less, and matter as much.
      double weight = k == 0 ? LEVEL_WEIGHT : Math.sqrt(k);
      double slopeWeight = SLOPE_WEIGHT * (k == 0 ? LEVEL_SLOPE_WEIGHT : weight);
      for (int t = 0; t < STRIDE * features.length; t++) {
        double value = at(c, t)[k] - (k == 0 ? 1 : MEAN_REMOVED) * mean;
        double slope = 0;
        for (int reach = 1; reach <= SLOPE_REACH; reach++) {
          slope += reach * (at(c, t + reach)[k] - at(c, t - reach)[k]) / SLOPE_DIVISOR;
        }
        features[t / STRIDE][k] += (float) (weight * value / STRIDE);
        features[t / STRIDE][CEPSTRA + k] += (float) (slopeWeight * slope / STRIDE);
      }
    }
    return features;
  }

  private static float[] at(float[][] frames, int t) {
    return frames[Math.max(0, Math.min(frames.length - 1, t))];
  }

  void save(PartWriter out) {
    out.writeInt(bands).write(metric);
  }

  static WordEncoder read(PartReader in, MelBands bands) {
    Require.that(in.readInt() == bands.count(), "the encoder has other bands than the model");
    return new WordEncoder(bands.count(), in.read(float[][].class));
  }
}
