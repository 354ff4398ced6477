package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.machine.OccurrencePicker;
import io.github.recognitron.recall.machine.OccurrencePicker.Occurrence;
import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.List;
import java.util.function.Consumer;

/** Finds keywords in a stream of frames, with constant work for each. Not safe to share. */
public final class KeywordDecoder {
  private final List<Keyword> keywords;
  private final double leastScore;
  private final StreamRecognizer matcher;
  private final OccurrencePicker picker;
  private long frames;

  /**
   * Starts a stream.
   *
   * @param leastScore above 0 and below 1; {@link Keyword#DEFAULT_SCORE} is what training chose
   * @param patience the frames after its end for which a match waits for a better one
   */
  public KeywordDecoder(
      List<Keyword> keywords, double leastScore, int patience, Consumer<Occurrence> sink) {
    Require.that(
        leastScore > 0 && leastScore < 1,
        "the threshold must be above 0 and below 1, not %s",
        leastScore);
    this.keywords = List.copyOf(keywords);
    this.leastScore = leastScore;
    matcher = Keyword.matcher(keywords.stream().map(Keyword::weights).toList());
    picker = new OccurrencePicker(patience, sink);
  }

  /** Takes the next frame, and returns the score of the best match that ends with it. */
  public double step(float[] frame) {
    matcher.step(frame);
    frames++;
    int best = 0;
    double score = 0;
    for (int k = 0; k < keywords.size(); k++) {
      double own = keywords.get(k).score(Keyword.fit(matcher, k));
      if (own > score) {
        score = own;
        best = k;
      }
    }
    if (score >= leastScore) {
      picker.offer(frames - matcher.duration(best), frames, best, score);
    }
    picker.advance(frames);
    return score;
  }

  /** Returns the number of frames taken so far. */
  public long frames() {
    return frames;
  }

  /** Ends the stream: reports what is still waiting, then starts again. */
  public void flush() {
    picker.flush();
    reset();
  }

  /** Forgets the stream so far. */
  public void reset() {
    matcher.reset();
    picker.reset();
    frames = 0;
  }
}
