package io.github.recognitron.io;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;

/** Writes the long form of Praat's TextGrid. */
final class TextGridWriter {
  private TextGridWriter() {}

  /** Praat needs a tier to cover all of its time, so gaps become intervals with no text. */
  static String format(String tier, List<Segment> segments) {
    List<Segment> intervals = new ArrayList<>();
    double reached = 0;
    for (Segment segment : segments) {
      Require.that(
          segment.start() >= reached && segment.end() > segment.start(),
          "a TextGrid tier cannot hold '%s' at %s s: it has no length, or overlaps the one before",
          segment.label(),
          segment.start());
      if (segment.start() > reached) {
        intervals.add(new Segment(reached, segment.start(), ""));
      }
      intervals.add(segment);
      reached = segment.end();
    }
    if (intervals.isEmpty()) {
      reached = 1;
      intervals.add(new Segment(0, reached, ""));
    }
    StringBuilder out = new StringBuilder();
    out.append("File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n");
    out.append(span(0, reached, 0)).append("tiers? <exists>\nsize = 1\nitem []:\n");
    out.append("    item [1]:\n        class = \"IntervalTier\"\n");
    out.append("        name = ").append(quoted(tier)).append(span(0, reached, 8));
    out.append("        intervals: size = ").append(intervals.size()).append('\n');
    for (int i = 0; i < intervals.size(); i++) {
      Segment interval = intervals.get(i);
      out.append("        intervals [").append(i + 1).append("]:\n");
      out.append(span(interval.start(), interval.end(), 12));
      out.append("            text = ").append(quoted(interval.label()));
    }
    return out.toString();
  }

  private static String span(double start, double end, int indent) {
    String margin = " ".repeat(indent);
    return (margin + "xmin = " + LabelFiles.seconds(start) + "\n")
        + (margin + "xmax = " + LabelFiles.seconds(end) + "\n");
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + "\"\n";
  }
}
