package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.SegmentErrors;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the segments found in some logs compare with the true ones. Time with no true label does not
 * count.
 *
 * @param seconds for each true label, the time that was given each label
 * @param missed the true segments that had their label for less than half of their time
 * @param segments all the true segments
 */
public record ActivityScore(Map<String, Map<String, Double>> seconds, int missed, int segments) {
  /** Compares the result for each log with its truth. */
  public static ActivityScore of(List<List<ScoredSegment>> found, List<List<Segment>> truths) {
    Require.that(found.size() == truths.size(), "the results and the truths do not pair up");
    Map<String, Map<String, Double>> seconds = new TreeMap<>();
    int missed = 0;
    for (int log = 0; log < found.size(); log++) {
      List<Segment> guesses = ScoredSegment.segments(found.get(log));
      Map<Segment, Double> right = new HashMap<>();
      SegmentErrors.forEachOverlap(
          guesses,
          truths.get(log),
          (at, truth, start, end) -> {
            String guess = guesses.get(at).label();
            seconds
                .computeIfAbsent(truth.label(), label -> new TreeMap<>())
                .merge(guess, end - start, Double::sum);
            right.merge(truth, guess.equals(truth.label()) ? end - start : 0, Double::sum);
          });
      missed +=
          (int)
              truths.get(log).stream()
                  .filter(s -> 2 * right.getOrDefault(s, 0.0) < s.end() - s.start())
                  .count();
    }
    return new ActivityScore(
        Collections.unmodifiableMap(seconds), missed, truths.stream().mapToInt(List::size).sum());
  }

  /** Returns the labelled seconds in all. */
  public double total() {
    return seconds.keySet().stream().mapToDouble(this::total).sum();
  }

  /** Returns the seconds that truly have a label. */
  public double total(String label) {
    return seconds.getOrDefault(label, Map.of()).values().stream().mapToDouble(time -> time).sum();
  }

  /** Returns the share of the time that has the right label. */
  public double accuracy() {
    return share(seconds.keySet().stream().mapToDouble(this::right).sum(), total());
  }

  /** Returns the share of the time that is called unknown. */
  public double unknown() {
    return share(given(ActivityRecognizer.UNKNOWN), total());
  }

  /** Returns the share of a label's true time that was found. */
  public double recall(String label) {
    return share(right(label), total(label));
  }

  /** Returns the share of the time given a label that truly has it. */
  public double precision(String label) {
    return share(right(label), given(label));
  }

  private double right(String label) {
    return seconds.getOrDefault(label, Map.of()).getOrDefault(label, 0.0);
  }

  private double given(String label) {
    return seconds.values().stream().mapToDouble(row -> row.getOrDefault(label, 0.0)).sum();
  }

  private static double share(double part, double whole) {
    return whole > 0 ? part / whole : 0;
  }
}
