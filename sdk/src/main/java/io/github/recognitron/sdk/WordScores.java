package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;

/**
 * Scores of words whose misfit is −ln of the best score. A take scores near 1 for its own label and
 * a stranger near 0 for all, which tells them apart better than the nearest distance does.
 *
 * @param weights a factor for each word, which makes up for its having fewer or more takes than the
 *     others; a further score is of sounds to ignore, and is dropped
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record WordScores(Discriminant<Sequence> scores, double[] weights)
    implements Discriminant<Sequence>, Part {
  private static final double LEAST_SCORE = 1e-9;

  static double misfit(double score) {
    return -Math.log(Math.min(1, Math.max(LEAST_SCORE, score)));
  }

  @Override
  public Scores score(Sequence model, CategorySet among) {
    return ofWords(scores.score(model, among));
  }

  Scores ofWords(Scores all) {
    double[] weighted = new double[weights.length];
    Arrays.setAll(weighted, word -> weights[word] * all.get(word));
    Scores found = Scores.of(weighted);
    return found.withMisfit(misfit(found.get(found.leader())));
  }

  @Override
  public String partName() {
    return "word-scores";
  }

  @Override
  public void save(PartWriter out) {
    out.write(scores).write(weights);
  }
}
