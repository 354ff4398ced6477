package io.github.recognitron.sdk;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.operators.speech.WordEncoder;
import java.util.ArrayList;
import java.util.List;

/** Lets the takes say how they are best encoded. */
final class WordEncoding {
  private static final int MOST_HEARD = 24;
  static final double EVEN_SHARE = 0.5;

  /** Takes are speech if the net hears this share of their power as such. */
  private static final double SPOKEN = 0.7;

  /** How far apart the cepstra of two takes of a word lie, in one voice and in two. */
  private static final double ONE_VOICE = 0.65;

  private static final double TWO_VOICES = 1.05;

  /** The share that the cepstra then deserve. */
  private static final double ONE_VOICE_SHARE = 0.8;

  private static final double TWO_VOICES_SHARE = 0.15;

  private WordEncoding() {}

  static WordEncoder choose(TrainingSet<Sequence> takes, int rate, Job job) {
    List<Sequence> sample = Lists.spread(takes.inputs(), MOST_HEARD);
    if (mean(job.map(sample.size(), i -> WordEncoder.spokenShare(sample.get(i)))) < SPOKEN) {
      return new WordEncoder(rate, false, EVEN_SHARE);
    }
    WordEncoder cepstra = new WordEncoder(rate, true, 1);
    List<List<Sequence>> pairs = Lists.spread(pairs(takes), MOST_HEARD);
    if (pairs.isEmpty()) {
      return cepstra.withTimbreShare(EVEN_SHARE);
    }
    double apart =
        mean(
            job.map(
                pairs.size(),
                p ->
                    WordScorer.WARP.between(
                        cepstra.encodeTake(pairs.get(p).get(0)),
                        cepstra.encodeTake(pairs.get(p).get(1)))));
    double variety = Math.max(0, Math.min(1, (apart - ONE_VOICE) / (TWO_VOICES - ONE_VOICE)));
    return cepstra.withTimbreShare(
        ONE_VOICE_SHARE + variety * (TWO_VOICES_SHARE - ONE_VOICE_SHARE));
  }

  /** Pairs each distinct take with one of the same word that is listed far from it. */
  private static List<List<Sequence>> pairs(TrainingSet<Sequence> takes) {
    List<List<Sequence>> pairs = new ArrayList<>();
    for (List<Integer> word : takes.byCategory()) {
      List<Sequence> own = word.stream().map(takes::input).distinct().toList();
      for (int i = 0; i < own.size() && own.size() > 1; i++) {
        pairs.add(List.of(own.get(i), own.get((i + own.size() / 2) % own.size())));
      }
    }
    return pairs;
  }

  private static double mean(List<Double> values) {
    return values.stream().mapToDouble(value -> value).average().orElse(0);
  }
}
