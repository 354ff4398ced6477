package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import io.github.recognitron.operators.speech.SpeechCorpus.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * The last step of training, which fits the net's outputs to the cosine. It keeps the directions
 * that best tell sounds apart, scaled so that frames of one sound vary equally in all (Fisher's
 * discriminants), and adds a least-squares guess at whether anybody speaks.
 */
final class Whitening {
  private static final int ROWS = 256;
  private static final double RIDGE = 1e-3;

  private Whitening() {}

  static SpeechNet of(Weights weights, SpeechCorpus corpus, int slices) {
    Scenes scenes = new Scenes(corpus, new SplittableRandom(slices));
    Forward.Packed packed = new Forward.Packed(weights);
    Forward forward = Forward.remembering(weights, ROWS);
    float[][] hidden = forward.stages[weights.blocks().size()].normed;
    float[][] gram = new float[weights.width()][weights.width()];
    float[][] towardsSpeech = new float[1][weights.width()];
    Map<Sound, List<float[]>> bySound = new LinkedHashMap<>();
    Sound[] truth = new Sound[ROWS];
    for (int slice = 0; slice < slices; slice++) {
      scenes.fill(forward.inputs, truth);
      forward.run(packed, ROWS);
      Kernels.chosen().addProduct(Matrices.transpose(hidden), hidden, gram);
      for (int t = 0; t < ROWS; t++) {
        boolean spoken = truth[t].phone() != 0;
        Rows.addScaled(towardsSpeech[0], spoken ? 1 : -1, hidden[t]);
        if (spoken) {
          bySound.computeIfAbsent(truth[t], s -> new ArrayList<>()).add(forward.outputs[t].clone());
        }
      }
    }
    List<float[]> all = bySound.values().stream().flatMap(List::stream).toList();
    RealMatrix directions = discriminants(scatter(bySound.values()), scatter(List.of(all)));
    RealMatrix speech =
        MatrixUtils.inverse(ridged(gram)).multiply(matrix(towardsSpeech).transpose());
    RealMatrix projection = matrix(weights.exit()).multiply(directions);
    float[][] exit = new float[weights.width()][];
    for (int i = 0; i < exit.length; i++) {
      exit[i] = Arrays.copyOf(Vectors.narrow(projection.getRow(i)), Hearing.SPEECH + 1);
      exit[i][Hearing.SPEECH] = (float) speech.getEntry(i, 0);
    }
    return new SpeechNet(
        new Weights(weights.entry(), weights.blocks(), exit),
        Vectors.narrow(directions.preMultiply(Vectors.widen(mean(all)))));
  }

  private static RealMatrix discriminants(RealMatrix within, RealMatrix total) {
    RealMatrix whitener = MatrixUtils.inverse(new EigenDecomposition(within).getSquareRoot());
    RealMatrix whitened = whitener.multiply(total).multiply(whitener);
    // Only an exactly symmetric matrix has its eigenvectors sorted, the strongest first.
    RealMatrix axes = new EigenDecomposition(whitened.add(whitened.transpose())).getV();
    return whitener.multiply(
        axes.getSubMatrix(0, axes.getRowDimension() - 1, 0, SpeechNet.CHANNELS - 1));
  }

  /** Returns the mean outer product of the frames' differences from the mean of their own set. */
  private static RealMatrix scatter(Collection<List<float[]>> sets) {
    List<float[]> differences = new ArrayList<>();
    for (List<float[]> set : sets) {
      float[] mean = mean(set);
      for (float[] frame : set) {
        float[] difference = frame.clone();
        Rows.addScaled(difference, -1, mean);
        differences.add(difference);
      }
    }
    float[][] rows = differences.toArray(new float[0][]);
    return ridged(Matrices.product(Matrices.transpose(rows), rows))
        .scalarMultiply(1.0 / rows.length);
  }

  private static float[] mean(List<float[]> frames) {
    float[] mean = new float[frames.get(0).length];
    frames.forEach(frame -> Rows.addScaled(mean, 1f / frames.size(), frame));
    return mean;
  }

  private static RealMatrix ridged(float[][] gram) {
    RealMatrix matrix = matrix(gram);
    double ridge = RIDGE * matrix.getTrace() / gram.length;
    return matrix
        .add(matrix.transpose())
        .scalarMultiply(0.5)
        .add(MatrixUtils.createRealIdentityMatrix(gram.length).scalarMultiply(ridge));
  }

  private static RealMatrix matrix(float[][] rows) {
    return MatrixUtils.createRealMatrix(
        Arrays.stream(rows).map(Vectors::widen).toArray(double[][]::new));
  }
}
