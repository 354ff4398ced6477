package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Require;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;

/**
 * Scores of words whose misfit is −ln of the best score. A take scores near 1 for its own label and
 * a stranger near 0 for all, which tells them apart better than the nearest distance does.
 *
 * @param words how many of the scores are of words; a further one is of sounds to ignore
 */
record WordScores(Discriminant<Sequence> scores, int words)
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
    Require.that(words > 0 && words <= all.size(), "there cannot be %d words", words);
    Scores found = Scores.of(Arrays.copyOf(all.toArray(), words));
    return found.withMisfit(misfit(found.get(found.leader())));
  }

  @Override
  public String partName() {
    return "word-scores";
  }

  @Override
  public void save(PartWriter out) {
    out.write(scores).writeInt(words);
  }
}
