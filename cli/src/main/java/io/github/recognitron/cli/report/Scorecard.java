package io.github.recognitron.cli.report;

import io.github.recognitron.core.Segment;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What every page of {@code evaluate} shows, whatever is counted. */
record Scorecard(Confusion confusion, Reliability reliability) {
  Scorecard(List<String> taught, String unit) {
    this(new Confusion(taught, unit), new Reliability());
  }

  /** A segment of a numbered recording that is wrong for so many of its seconds. */
  record Mistake(int recording, ScoredSegment segment, double seconds) {
    private double weight() {
      return segment.probability() * seconds;
    }
  }

  void add(String truth, String guess, double probability) {
    confusion.add(truth, guess, 1);
    reliability.add(probability, truth.equals(guess));
  }

  /**
   * Counts every 10 ms of the true segments of each recording, and returns the mistakes: first
   * those that were wrong the longest and the most confidently.
   */
  List<Mistake> add(List<List<Segment>> truths, List<List<ScoredSegment>> found) {
    List<Mistake> mistakes = new ArrayList<>();
    for (int r = 0; r < truths.size(); r++) {
      int recording = r;
      Map<ScoredSegment, Double> wrong = new LinkedHashMap<>();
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
              wrong.merge(guess, end - start, Double::sum);
            }
          });
      wrong.forEach((segment, seconds) -> mistakes.add(new Mistake(recording, segment, seconds)));
    }
    mistakes.sort(Comparator.comparingDouble(Mistake::weight).reversed());
    return mistakes;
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
