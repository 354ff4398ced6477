package io.github.recognitron.cli.report;

import io.github.recognitron.core.Segment;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What every page of {@code evaluate} shows, whatever is counted. */
record Scorecard(Confusion confusion, Reliability reliability) {
  Scorecard(List<String> taught, String unit) {
    this(new Confusion(taught, unit), new Reliability());
  }

  /** A segment of a numbered recording that is wrong for some of its time. */
  record Mistake(int recording, ScoredSegment segment) {}

  void add(String truth, String guess, double probability) {
    confusion.add(truth, guess, 1);
    reliability.add(probability, truth.equals(guess));
  }

  /**
   * Counts every 10 ms of the true segments of each recording, and returns the mistakes: first
   * those that were wrong the longest and the most confidently.
   */
  List<Mistake> add(List<List<Segment>> truths, List<List<ScoredSegment>> found) {
    Map<Mistake, Double> weights = new LinkedHashMap<>();
    for (int r = 0; r < truths.size(); r++) {
      int recording = r;
      SegmentErrors.forEachOverlap(
          ScoredSegment.segments(found.get(r)),
          truths.get(r),
          (at, truth, start, end) -> {
            ScoredSegment guess = found.get(recording).get(at);
            long instants = SegmentErrors.instants(start, end);
            boolean right = guess.label().equals(truth.label());
            if (instants > 0) {
              confusion.add(truth.label(), guess.label(), instants);
              reliability.add(guess.probability(), right, instants);
            }
            if (instants > 0 && !right) {
              weights.merge(
                  new Mistake(recording, guess),
                  guess.probability() * (double) instants,
                  Double::sum);
            }
          });
    }
    return weights.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * Fills the page.
   *
   * @param basis what the calibration counts
   */
  void addTo(Report report, Html figures, String basis, List<Html> mistakes) {
    report.add(
        figures,
        confusion.matrix(),
        Blocks.beside(reliability.diagram(basis), confusion.commonest()),
        Blocks.heading("Worst mistakes"),
        mistakes.isEmpty() ? Blocks.note("There are none.") : Html.join(mistakes),
        confusion.perLabel());
  }
}
