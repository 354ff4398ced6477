package io.github.recognitron.cli.report;

import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The range of each channel of a log over time, in bins that widen so that memory stays flat. */
public final class Trace implements Readings {
  private static final int BINS = 4000;
  private static final int MOST_CHANNELS = 6;
  private static final int MOST_LINES = 8;
  private static final int LEFT = 78;
  private static final int RIGHT = 1020;
  private static final int ROW = 30;

  private final List<String> names;
  private final double[][] lows;
  private final double[][] highs;
  private double width;
  private double end;

  /** Starts on a log with this format. */
  public Trace(LogFormat format) {
    names = format.channels().stream().limit(MOST_CHANNELS).toList();
    lows = new double[names.size()][BINS];
    highs = new double[names.size()][BINS];
    width = format.rate() > 0 ? 1 / format.rate() : 1;
    clear(0);
  }

  private void clear(int from) {
    for (int c = 0; c < names.size(); c++) {
      Arrays.fill(lows[c], from, BINS, Double.POSITIVE_INFINITY);
      Arrays.fill(highs[c], from, BINS, Double.NEGATIVE_INFINITY);
    }
  }

  @Override
  public void accept(double seconds, double... values) {
    while (seconds / width >= BINS) {
      widen();
    }
    int bin = (int) (seconds / width);
    for (int c = 0; c < names.size(); c++) {
      if (!Double.isNaN(values[c])) {
        lows[c][bin] = Math.min(lows[c][bin], values[c]);
        highs[c][bin] = Math.max(highs[c][bin], values[c]);
      }
    }
    end = seconds;
  }

  private void widen() {
    for (int c = 0; c < names.size(); c++) {
      for (int bin = 0; bin < BINS / 2; bin++) {
        lows[c][bin] = Math.min(lows[c][2 * bin], lows[c][2 * bin + 1]);
        highs[c][bin] = Math.max(highs[c][2 * bin], highs[c][2 * bin + 1]);
      }
    }
    clear(BINS / 2);
    width *= 2;
  }

  /** Returns the time of the latest row. */
  public double seconds() {
    return end;
  }

  /** Draws the whole log with tiers of segments below it, wrapped into lines like text. */
  Html with(Tier... tiers) {
    int segments = Arrays.stream(tiers).mapToInt(tier -> tier.segments().size()).max().orElse(0);
    int lines = Math.min(MOST_LINES, 1 + segments / 12);
    return Html.join(
        IntStream.range(0, lines)
            .mapToObj(n -> line(end * n / lines, end * (n + 1) / lines, tiers))
            .toList());
  }

  private Html line(double from, double to, Tier[] tiers) {
    Chart chart = new Chart();
    Chart.Scale x = new Chart.Scale(from, to, LEFT, RIGHT);
    int top = 4;
    for (int c = 0; c < names.size(); c++, top += ROW) {
      chart.caption(LEFT - 6, top + ROW / 2.0, "end", Blocks.shortened(names.get(c), 10));
      channel(chart, lows[c], highs[c], x, top);
    }
    for (Tier tier : tiers) {
      top = tier.draw(chart, x, top);
    }
    chart.axisBelow(x, top, " s");
    return chart.finish(RIGHT + 30, top + 28, "Channels with segments");
  }

  /** A line that visits each bin's lowest and highest value fills the range between them. */
  private void channel(Chart chart, double[] low, double[] high, Chart.Scale x, int top) {
    Chart.Scale y =
        new Chart.Scale(
            Arrays.stream(low).min().orElseThrow(),
            Arrays.stream(high).max().orElseThrow(),
            top + ROW - 3,
            top);
    int[] bins =
        IntStream.range(0, BINS)
            .filter(
                bin -> low[bin] <= high[bin] && bin * width >= x.low() && bin * width <= x.high())
            .toArray();
    chart.curve(
        2 * bins.length,
        i -> x.at(bins[i >> 1] * width),
        i -> y.at((i % 2 == 0 ? low : high)[bins[i >> 1]]),
        Chart.BLUE + "b0");
  }
}
