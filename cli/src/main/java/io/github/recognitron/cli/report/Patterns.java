package io.github.recognitron.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.trees.compression.Document;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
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
    if (pattern instanceof float[] values) {
      return draw(values, value -> false);
    }
    if (pattern instanceof Sequence sequence) {
      return draw(sequence, frame -> false);
    }
    String text =
        pattern instanceof Document document
            ? new String(document.toArray(), UTF_8)
            : pattern.toString();
    return Html.of("<div class=text dir=auto>{}</div>", Blocks.shortened(text));
  }

  /** Draws a sequence, with the marked frames on orange. */
  static Html draw(Sequence sequence, IntPredicate marked) {
    Chart chart = new Chart();
    int length = sequence.length();
    int columns = Math.min(length, WIDTH);
    for (int i = 0; i < columns; i++) {
      if (IntStream.range((int) ((long) i * length / columns), (int) ((i + 1L) * length / columns))
          .anyMatch(marked)) {
        double step = (double) WIDTH / columns;
        chart.box(i * step, 0, step, HEIGHT, Raster.tint(Chart.ORANGE, 0.35), "distrusted");
      }
    }
    draw(
        sequence,
        chart,
        new Scale(0, length - 1, 1, WIDTH - 1),
        range(sequence).onto(HEIGHT - 2, 2));
    return chart.finish(WIDTH, HEIGHT, length + " frames");
  }

  /** Draws values as bars, the marked ones on orange. */
  static Html draw(float[] values, IntPredicate marked) {
    if (values.length > MOST_BARS) {
      return draw(Sequence.of(values), marked);
    }
    Scale y = range(Sequence.of(values), Sequence.of(0)).onto(HEIGHT - 2, 2);
    double step = Math.min(28, (double) WIDTH / values.length);
    Chart chart = new Chart();
    chart.line(0, y.at(0), step * values.length, y.at(0), Chart.GREY);
    for (int k = 0; k < values.length; k++) {
      double top = Math.min(y.at(0), y.at(values[k]));
      double height = Math.abs(y.at(0) - y.at(values[k]));
      String tip = String.format(Locale.ROOT, "%d: %.3g", k + 1, values[k]);
      if (marked.test(k)) {
        chart.box(k * step, 0, 0.8 * step, HEIGHT, Raster.tint(Chart.ORANGE, 0.35), "distrusted");
      }
      chart.box(k * step, top, 0.8 * step, height, marked.test(k) ? Chart.ORANGE : Chart.BLUE, tip);
    }
    return chart.finish(WIDTH, HEIGHT, values.length + " values");
  }

  /** Draws a sequence with its frames on one scale and its values on another. */
  static void draw(Sequence sequence, Chart chart, Scale x, Scale y) {
    int length = sequence.length();
    if (length == 0) {
      return;
    }
    int channels = channels(sequence);
    double width = x.at(length - 1) - x.at(0);
    int points = Math.max(1, Math.min(length, (int) width));
    if (channels > COLOURS.size()) {
      double height = y.from() - y.to();
      int rows = Math.min(channels, (int) height);
      Scale shade = y.onto(0, 1);
      Raster.Field field =
          (i, row) ->
              shade.at(sequence.get(spread(i, points, length), spread(row, rows, channels)));
      chart.image(x.at(0), y.to(), Math.max(1, width), height, Raster.shaded(points, rows, field));
      return;
    }
    for (int c = 0; c < channels; c++) {
      float[] values = sequence.channel(c);
      IntUnaryOperator frame =
          i ->
              farthest(
                  values, (int) ((long) i * length / points), (int) ((i + 1L) * length / points));
      chart.curve(
          points,
          i -> x.at(frame.applyAsInt(i)),
          i -> y.at(values[frame.applyAsInt(i)]),
          COLOURS.get(c));
    }
  }

  /** Picks the value of a run that is farthest from the one before it, so that no spike is lost. */
  private static int farthest(float[] values, int from, int to) {
    float before = values[Math.max(0, from - 1)];
    int farthest = from;
    for (int t = from; t < to; t++) {
      farthest = Math.abs(values[t] - before) > Math.abs(values[farthest] - before) ? t : farthest;
    }
    return farthest;
  }

  /** Returns the i-th of so many positions, spread evenly from the first of all to the last. */
  static int spread(int i, int count, int all) {
    return (int) ((all - 1L) * i / Math.max(1, count - 1));
  }

  /** Leaves out a last channel of ones, which is there only for T to divide by. */
  private static int channels(Sequence sequence) {
    int last = sequence.channels() - 1;
    return last > 0
            && IntStream.range(0, sequence.length()).allMatch(t -> sequence.get(t, last) == 1)
        ? last
        : last + 1;
  }

  /** Returns a scale that holds every value drawn. */
  static Scale range(Sequence... sequences) {
    var range = new DoubleSummaryStatistics();
    for (Sequence sequence : sequences) {
      for (int c = channels(sequence) - 1; c >= 0; c--) {
        for (float value : sequence.channel(c)) {
          range.accept(value);
        }
      }
    }
    return new Scale(range.getMin(), range.getMax(), 0, 1);
  }
}
