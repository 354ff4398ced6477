package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.TrainingSet;
import java.util.Arrays;
import java.util.List;

/**
 * The weights of multinomial naive Bayes. It heeds rare features that a margin can do without, so
 * the sum of the two beats either: see Wang and Manning, "Baselines and bigrams".
 */
final class NaiveBayes {
  /** Each category is imagined to have shown this share of one occurrence of every feature. */
  private static final double SMOOTHING = 0.05;

  private NaiveBayes() {}

  /** Adds weights that give a pattern of usual length the mean log-likelihood of its features. */
  static void addTo(float[][] weights, TrainingSet<Row> rows, List<Integer> taught) {
    int categories = rows.labels().size();
    float[][] sums = new float[weights.length][categories];
    double[] totals = new double[categories];
    long occurrences = 0;
    for (int example : taught) {
      Row row = rows.input(example);
      int category = rows.category(example);
      // Feature 0 is the constant.
      for (int k = 1; k < row.features().length; k++, occurrences++) {
        sums[row.features()[k]][category] += row.values()[k];
        totals[category] += row.values()[k];
      }
    }
    double total = Arrays.stream(totals).sum();
    double imagined = SMOOTHING * total / (double) occurrences;
    double scale = taught.size() / total;
    double[] unseen = new double[categories];
    double usual = total / categories + imagined * weights.length;
    Arrays.setAll(unseen, j -> StrictMath.log(usual / (totals[j] + imagined * weights.length)));
    for (int f = 1; occurrences > 0 && f < weights.length; f++) {
      for (int j = 0; j < categories; j++) {
        double seen = sums[f][j] == 0 ? 0 : StrictMath.log1p(sums[f][j] / imagined);
        weights[f][j] += (float) (scale * (unseen[j] + seen));
      }
    }
  }
}
