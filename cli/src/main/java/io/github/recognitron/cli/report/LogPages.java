package io.github.recognitron.cli.report;

import io.github.recognitron.core.Segment;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The pages that show a sensor log with its true and its found segments. */
public final class LogPages {
  private static final int MISTAKES = 10;

  private LogPages() {}

  /** Adds one log. Its truth is empty if it has no labels. */
  public static void log(
      Report report, String input, Trace trace, List<ScoredSegment> found, List<Segment> truth) {
    Set<ScoredSegment> wrong = new HashSet<>();
    SegmentErrors.forEachOverlap(
        ScoredSegment.segments(found),
        truth,
        (at, real, start, end) -> {
          ScoredSegment guess = found.get(at);
          double shorter = Math.min(guess.end() - guess.start(), real.end() - real.start());
          if (!guess.label().equals(real.label()) && 2 * (end - start) > shorter) {
            wrong.add(guess);
          }
        });
    Tier result = new Tier("found", found, s -> wrong.contains(s) ? Chart.ORANGE : Chart.BLUE);
    report.result(
        input,
        List.of("seconds", "segments"),
        List.of(trace.seconds(), found.size()),
        () ->
            truth.isEmpty()
                ? Html.join(Blocks.note("Paler segments are less probable."), trace.with(result))
                : Html.join(
                    Blocks.note(
                        "Paler segments are less probable. Orange ones contradict the truth."),
                    trace.with(result, Tier.ofTruth(truth))));
  }

  /** Starts the page of {@code evaluate}, given the name, the truth and the result of each log. */
  public static void evaluation(
      Report report,
      List<String> taught,
      List<String> names,
      List<List<Segment>> truths,
      List<List<ScoredSegment>> found) {
    Scorecard card = new Scorecard(taught, "instants");
    List<Scorecard.Mistake> mistakes = card.add(truths, found);
    List<List<?>> worst = new ArrayList<>();
    for (Scorecard.Mistake mistake : mistakes.subList(0, Math.min(MISTAKES, mistakes.size()))) {
      ScoredSegment wrong = mistake.segment();
      worst.add(
          List.of(
              names.get(mistake.recording()),
              wrong.start(),
              wrong.end(),
              wrong.label(),
              mistake.seconds(),
              new Blocks.Share(wrong.probability())));
    }
    card.addTo(
        report,
        Blocks.figures(
            "time right", Blocks.percent(card.confusion().accuracy()), "logs", names.size()),
        "Every labelled 10 ms counts once, with the probability of its segment.",
        worst.isEmpty()
            ? List.of()
            : List.of(
                Blocks.note("The segments that were wrong the longest and the most confidently."),
                Blocks.table(
                    List.of("log", "start", "end", "label", "seconds wrong", "probability"),
                    worst)));
  }
}
