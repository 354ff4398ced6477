package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.machine.OccurrencePicker;
import io.github.recognitron.recall.machine.OccurrencePicker.Occurrence;
import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A stretch of a stream that comes near to being taken for a word.
 *
 * @param frames those that matched
 * @param surroundings the same with a few more on each side, among which a better match may lie
 */
record Lookalike(Sequence frames, Sequence surroundings) {
  private static final int MARGIN = 4;

  /** Returns at most so many separate matches in a stream, the best first. */
  static List<Lookalike> in(Sequence stream, Sequence weights, int most) {
    List<Occurrence> found = new ArrayList<>();
    StreamRecognizer matcher = Keyword.matcher(List.of(weights));
    OccurrencePicker picker = new OccurrencePicker(Integer.MAX_VALUE, found::add);
    float[] frame = new float[stream.channels()];
    double last = Double.NEGATIVE_INFINITY;
    boolean rising = false;
    int duration = 0;
    for (int t = 0; t <= stream.length(); t++) {
      double fit = Double.NEGATIVE_INFINITY;
      if (t < stream.length()) {
        stream.copyFrame(t, frame, 0);
        matcher.step(frame);
        fit = Keyword.fit(matcher, 0);
      }
      if (rising && fit <= last) {
        picker.offer(t - duration, t, 0, last);
      }
      rising = fit > last;
      last = fit;
      duration = matcher.duration(0);
    }
    picker.flush();
    found.sort(Comparator.comparingDouble(Occurrence::score).reversed());
    return found.stream().limit(most).map(match -> of(stream, match)).toList();
  }

  private static Lookalike of(Sequence stream, Occurrence match) {
    int start = (int) match.start();
    int end = (int) match.end();
    return new Lookalike(
        stream.slice(start, end),
        stream.slice(Math.max(0, start - MARGIN), Math.min(stream.length(), end + MARGIN)));
  }

  /** Returns the best fit of a matcher's one template to any stretch of some frames. */
  static double bestFit(StreamRecognizer matcher, Sequence frames) {
    matcher.reset();
    float[] frame = new float[frames.channels()];
    double best = 0;
    for (int t = 0; t < frames.length(); t++) {
      frames.copyFrame(t, frame, 0);
      matcher.step(frame);
      best = Math.max(best, Keyword.fit(matcher, 0));
    }
    return best;
  }
}
