package io.github.recognitron.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.trees.compression.Document;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Draws a pattern of any type, small enough for a table's cell. */
final class Patterns {
  private static final int WIDTH = 420;
  private static final int HEIGHT = 56;
  private static final int MOST_BARS = 140;

  /** More channels than these colours are drawn as shades. */
  private static final List<String> COLOURS =
      List.of(Chart.BLUE, Chart.ORANGE, "#2e8b57", "#8a4fa8", "#b08900", "#555555");

  private Patterns() {}

  static Html draw(Object pattern) {
    if (pattern instanceof float[] values && values.length <= MOST_BARS) {
      return bars(values);
    }
    if (pattern instanceof float[] values) {
      return draw(Sequence.of(values));
    }
    if (pattern instanceof Sequence sequence) {
      Chart chart = new Chart();
      draw(sequence, chart, new Scale(0, sequence.length() - 1, 1, WIDTH - 1), 2, HEIGHT - 2);
      return chart.finish(WIDTH, HEIGHT, sequence.length() + " frames");
    }
    String text =
        pattern instanceof Document document
            ? new String(document.toArray(), UTF_8)
            : pattern.toString();
    return Html.of("<div class=text dir=auto>{}</div>", Blocks.shortened(text));
  }

  private static Html bars(float[] values) {
    DoubleSummaryStatistics range = range(values);
    Scale y = new Scale(Math.min(0, range.getMin()), Math.max(0, range.getMax()), HEIGHT - 2, 2);
    double step = Math.min(28, (double) WIDTH / values.length);
    Chart chart = new Chart();
    chart.line(0, y.at(0), step * values.length, y.at(0), Chart.GREY);
    for (int k = 0; k < values.length; k++) {
      double top = Math.min(y.at(0), y.at(values[k]));
      double height = Math.abs(y.at(0) - y.at(values[k]));
      String tip = String.format(Locale.ROOT, "%d: %.3g", k + 1, values[k]);
      chart.box(k * step, top, 0.8 * step, height, Chart.BLUE, tip);
    }
    return chart.finish(WIDTH, HEIGHT, values.length + " values");
  }

  /** Draws a sequence between two heights, with its frames where a scale puts them. */
  static void draw(Sequence sequence, Chart chart, Scale x, double top, double bottom) {
    int length = sequence.length();
    if (length == 0) {
      return;
    }
    double width = x.at(length - 1) - x.at(0);
    int points = Math.max(1, Math.min(length, (int) width));
    IntUnaryOperator frame = i -> (int) ((length - 1L) * i / Math.max(1, points - 1));
    DoubleSummaryStatistics range = range(sequence.toArray());
    if (sequence.channels() > COLOURS.size()) {
      Scale shade = new Scale(range.getMin(), range.getMax(), 0, 1);
      int rows = Math.min(sequence.channels(), (int) (bottom - top));
      Raster.Field field =
          (i, row) -> shade.at(sequence.get(frame.applyAsInt(i), row * sequence.channels() / rows));
      chart.image(
          x.at(0), top, Math.max(1, width), bottom - top, Raster.shaded(points, rows, field));
      return;
    }
    Scale y = new Scale(range.getMin(), range.getMax(), bottom, top);
    for (int c = 0; c < sequence.channels(); c++) {
      float[] values = sequence.channel(c);
      chart.curve(
          points,
          i -> x.at(frame.applyAsInt(i)),
          i -> y.at(values[frame.applyAsInt(i)]),
          COLOURS.get(c));
    }
  }

  private static DoubleSummaryStatistics range(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).summaryStatistics();
  }
}
