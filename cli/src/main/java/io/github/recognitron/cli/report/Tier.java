package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.Segment;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A row of segments under a drawing, each the deeper in colour the more probable. */
record Tier(String name, List<ScoredSegment> segments, Function<ScoredSegment, String> colour) {
  private static final int HEIGHT = 21;

  static Tier ofTruth(List<Segment> truth) {
    return new Tier(
        "truth",
        truth.stream().map(s -> new ScoredSegment(s.start(), s.end(), s.label(), 1)).toList(),
        s -> Chart.GREY);
  }

  /** Draws the segments within a scale of seconds, and returns the height below them. */
  int draw(Chart chart, Scale x, int top) {
    chart.caption(x.from() - 6, top + HEIGHT / 2.0, "end", name);
    for (ScoredSegment segment : segments) {
      if (segment.end() > x.low() && segment.start() < x.high()) {
        segment(chart, segment, colour.apply(segment), x, top);
      }
    }
    return top + HEIGHT;
  }

  private static void segment(Chart chart, ScoredSegment segment, String colour, Scale x, int top) {
    double left = x.at(Math.max(segment.start(), x.low()));
    double width = x.at(Math.min(segment.end(), x.high())) - left;
    String label = Blocks.shortened(segment.label(), 40);
    String tip =
        String.format(
            Locale.ROOT,
            "%s, %.2f to %.2f s, %.3f",
            label,
            segment.start(),
            segment.end(),
            segment.probability());
    chart.box(
        left + 0.5,
        top,
        Math.max(0.5, width - 1),
        HEIGHT - 2,
        Raster.tint(colour, 0.08 + 0.37 * segment.probability()),
        tip);
    double size = Math.min(12, width / (0.6 * label.length()));
    if (size >= 8) {
      chart.add(
          "<text x='{}' y='{}' font-size='{}' text-anchor='middle' pointer-events='none'>{}</text>",
          left + width / 2,
          top + 13.5,
          size,
          label);
    }
  }
}
