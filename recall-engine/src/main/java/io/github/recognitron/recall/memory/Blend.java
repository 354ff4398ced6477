package io.github.recognitron.recall.memory;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;

/**
 * The blend r of a few examples that best explains the trusted part of an input: their mean, plus a
 * ridge fit of their departures from it. Where values have neighbours, a change of level or gain
 * across the pattern, and a small shift, are fitted too.
 */
final class Blend {
  /** The ridge, as a share of the mean weighted square of the examples' departures. */
  private static final double PENALTY = 0.5;

  /** A further ridge, as a share of all the terms' squares, that outweighs rounding. */
  private static final double ROUNDING = 1e-4;

  private final float[][] examples;
  private final float[] values;
  private final float[] variances;

  /** Takes over the examples, of which there is at least one. */
  Blend(Sheet input, float[] weights, float[][] examples) {
    int size = input.size();
    float[] mean = new float[size];
    if (input.hasNeighbours()) {
      Level.match(examples, input.values(), weights);
    }
    for (float[] example : examples) {
      Rows.addScaled(mean, 1f / examples.length, example);
    }
    this.examples = examples;
    this.variances = new float[size];
    List<float[]> terms = new ArrayList<>();
    for (float[] example : examples) {
      float[] departure = example.clone();
      Rows.addScaled(departure, -1, mean);
      terms.add(departure);
      for (int i = 0; i < size; i++) {
        variances[i] += departure[i] * departure[i] / examples.length;
      }
    }
    if (input.hasNeighbours()) {
      terms.addAll(lightAndShift(input.grid(), mean, weights));
    }
    float[] left = input.values().clone();
    Rows.addScaled(left, -1, mean);
    double[] shares = ridge(terms, left, weights, examples.length);
    for (int k = 0; k < shares.length; k++) {
      Rows.addScaled(mean, (float) shares[k], terms.get(k));
    }
    this.values = mean;
  }

  /** Returns r. */
  float[] values() {
    return values;
  }

  /** Returns how much the examples differ among themselves at each value. */
  float[] variances() {
    return variances;
  }

  /** Returns the examples, the nearest first, at the input's level and gain. */
  float[][] examples() {
    return examples;
  }

  private static List<float[]> lightAndShift(Grid grid, float[] mean, float[] weights) {
    float level = Level.mean(mean, weights);
    float[] gain = mean.clone();
    float[] squares = new float[mean.length];
    for (int i = 0; i < gain.length; i++) {
      gain[i] -= level;
      squares[i] = gain[i] * gain[i];
    }
    float contrast = (float) Math.sqrt(Level.mean(squares, weights));
    float[] lift = new float[mean.length];
    Arrays.fill(lift, contrast);
    List<float[]> terms = new ArrayList<>(List.of(gain, lift));
    int[] lengths = {grid.width(), grid.height()};
    for (int axis = 0, step = grid.channels(); axis < 2; step *= lengths[axis++]) {
      float[] slope = new float[mean.length];
      float[] gainAlong = new float[mean.length];
      float[] liftAlong = new float[mean.length];
      for (int i = 0; i < mean.length; i++) {
        int at = i / step % lengths[axis];
        float along = (2 * at + 1f) / lengths[axis] - 1;
        slope[i] = mean[at + 1 < lengths[axis] ? i + step : i] - mean[at > 0 ? i - step : i];
        gainAlong[i] = along * gain[i];
        liftAlong[i] = along * contrast;
      }
      terms.addAll(List.of(slope, gainAlong, liftAlong));
    }
    return terms;
  }

  private static double[] ridge(
      List<float[]> terms, float[] target, float[] weights, int examples) {
    int count = terms.size();
    float[][] weighted = new float[count][target.length];
    for (int k = 0; k < count; k++) {
      Rows.multiply(weights, terms.get(k), weighted[k]);
    }
    float[][] columns = Stream.concat(terms.stream(), Stream.of(target)).toArray(float[][]::new);
    float[][] products = Matrices.product(weighted, Matrices.transpose(columns));
    double penalty = 0;
    double trace = 0;
    for (int k = 0; k < count; k++) {
      penalty += k < examples ? PENALTY * products[k][k] / examples : 0;
      trace += products[k][k];
    }
    penalty += ROUNDING * trace;
    if (!(penalty > 0 && trace < Float.MAX_VALUE)) {
      return new double[count];
    }
    double[][] normal = new double[count][count];
    double[] right = new double[count];
    for (int k = 0; k < count; k++) {
      for (int l = 0; l <= k; l++) {
        normal[k][l] = products[k][l];
        normal[l][k] = products[k][l];
      }
      normal[k][k] += penalty;
      right[k] = products[k][count];
    }
    return new CholeskyDecomposition(new Array2DRowRealMatrix(normal, false), 0, 0)
        .getSolver()
        .solve(new ArrayRealVector(right, false))
        .toArray();
  }
}
