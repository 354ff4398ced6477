package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.List;

/**
 * What is spotted of one word. A match's fit is the mean product of the stream's frames with the
 * weights that they are paired with, less a little for each change of pace.
 *
 * @param threshold the fit at which the word is reported by default
 * @param missed the share of its held-out takes that fell short of that
 */
public record Keyword(Sequence weights, double threshold, double missed) implements Part {
  /** The score that a match at the threshold has. */
  public static final double DEFAULT_SCORE = 0.5;

  private static final double SPEED_PENALTY = 0.86;

  /** The odds of the score grow by a factor of e with so much more fit. */
  private static final double SOFTNESS = 0.05;

  public Keyword {
    Require.that(weights.length() > 0, "a keyword needs at least one frame");
    Require.that(Double.isFinite(threshold), "a threshold cannot be %s", threshold);
  }

  static StreamRecognizer matcher(List<Sequence> weights) {
    return StreamRecognizer.weighing(weights, SPEED_PENALTY, SPEED_PENALTY);
  }

  static double fit(StreamRecognizer matcher, int keyword) {
    return 1 - matcher.meanCost(keyword);
  }

  /** Returns a fit as a score from 0 to 1. */
  double score(double fit) {
    return 1 / (1 + Math.exp((threshold - fit) / SOFTNESS));
  }

  @Override
  public String partName() {
    return "keyword";
  }

  @Override
  public void save(PartWriter out) {
    out.write(weights).writeDouble(threshold).writeDouble(missed);
  }
}
