package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.TrainingSet;
import java.util.Arrays;
import java.util.List;

/**
 * The weights of multinomial naive Bayes. It heeds rare features that a margin can do without, so
 * the sum of the two does better.
 *
 * <p>Each category's frequencies are mixed with everybody's, by the share of its features that were
 * new when they came (Witten-Bell smoothing). A small category is thus not blamed for all it lacks.
 */
final class NaiveBayes {
  /** What a new feature counts for in the mixture, beside an occurrence. */
  private static final double NEWS = 0.5;

  /** The weight of the mean log-likelihood, beside margins of ±1. */
  private static final double VOICE = 1.5;

  private NaiveBayes() {}

  /** Adds weights that give a pattern of usual length the mean log-likelihood of its features. */
  static void addTo(float[][] weights, TrainingSet<Row> rows, List<Integer> taught) {
    int categories = rows.labels().size();
    float[][] sums = new float[weights.length][categories];
    double[] totals = new double[categories];
    double[] occurrences = new double[categories];
    double[] news = new double[categories];
    for (int example : taught) {
      Row row = rows.input(example);
      int category = rows.category(example);
      // Feature 0 is the constant.
      for (int k = 1; k < row.features().length; k++) {
        float[] feature = sums[row.features()[k]];
        news[category] += feature[category] == 0 ? NEWS : 0;
        occurrences[category]++;
        feature[category] += row.values()[k];
        totals[category] += row.values()[k];
      }
    }
    double total = Arrays.stream(totals).sum();
    double scale = VOICE * taught.size() / total;
    double[] borrowed = new double[categories];
    Arrays.setAll(borrowed, j -> (1 + news[j]) / (1 + news[j] + occurrences[j]));
    double[] unseen = Arrays.stream(borrowed).map(StrictMath::log).toArray();
    for (int f = 1; f < weights.length; f++) {
      double everybodys = 0;
      for (float sum : sums[f]) {
        everybodys += sum;
      }
      for (int j = 0; everybodys > 0 && j < categories; j++) {
        double log = unseen[j];
        if (sums[f][j] > 0) {
          double ratio = sums[f][j] / totals[j] * total / everybodys;
          log = Math.log(borrowed[j] + (1 - borrowed[j]) * ratio);
        }
        weights[f][j] += (float) (scale * log);
      }
    }
  }
}
