package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Fits a linear support vector machine for each category against the rest, with squared hinge loss
 * and C = 1. After Hsieh and others, "A dual coordinate descent method for large-scale linear SVM".
 * All categories share each pass, so that a feature's weights are fetched once.
 */
final class MarginFit {
  /** 1 / 2C. */
  private static final float RIDGE = 0.5f;

  private static final int MOST_PASSES = 30;

  /** The fit ends when a pass changes the multipliers by this share of their length. */
  private static final double TOLERANCE = 0.1;

  private final TrainingSet<Row> rows;

  /** A row for each feature, with a weight for each category. */
  final float[][] weights;

  /** For each example and category, the example's share in the weights, with its target's sign. */
  private final float[][] multipliers;

  MarginFit(TrainingSet<Row> rows, int features) {
    this.rows = rows;
    weights = new float[features][rows.labels().size()];
    multipliers = new float[rows.size()][rows.labels().size()];
  }

  static float[] scores(float[][] weights, Row row) {
    float[][] own = new float[row.features().length][];
    Arrays.setAll(own, k -> weights[row.features()[k]]);
    return Matrices.product(new float[][] {row.values()}, own)[0];
  }

  /** Learns the examples at these positions. */
  MarginFit learn(List<Integer> taught, Job job) {
    List<Integer> order = new ArrayList<>(taught);
    Random random = new Random(job.seed());
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      Collections.shuffle(order, random);
      double changes = 0;
      double squares = 0;
      for (int example : order) {
        job.checkCancelled();
        changes += improve(example);
        for (float multiplier : multipliers[example]) {
          squares += multiplier * multiplier;
        }
      }
      if (changes <= TOLERANCE * TOLERANCE * squares) {
        break;
      }
    }
    return this;
  }

  /** Makes one example's multipliers best, and returns the sum of their squared changes. */
  private double improve(int example) {
    Row row = rows.input(example);
    float[] own = multipliers[example];
    float[] steps = scores(weights, row);
    float curvature = RIDGE;
    for (float value : row.values()) {
      curvature += value * value;
    }
    int[] moved = new int[own.length];
    int count = 0;
    double change = 0;
    for (int j = 0; j < own.length; j++) {
      float target = j == rows.category(example) ? 1 : -1;
      float best = own[j] + (target - steps[j] - RIDGE * own[j]) / curvature;
      steps[j] = (best * target > 0 ? best : 0) - own[j];
      if (steps[j] != 0) {
        own[j] += steps[j];
        change += steps[j] * steps[j];
        moved[count++] = j;
      }
    }
    for (int k = 0; count > 0 && k < row.features().length; k++) {
      float[] feature = weights[row.features()[k]];
      float value = row.values()[k];
      if (4 * count > own.length) {
        Rows.addScaled(feature, value, steps);
      } else {
        for (int m = 0; m < count; m++) {
          feature[moved[m]] += value * steps[moved[m]];
        }
      }
    }
    return change;
  }
}
