package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Chart.Scale;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Sets the probabilities of best guesses against how often those were right. */
final class Reliability {
  private static final int BINS = 10;

  private final long[] counts = new long[BINS];
  private final double[] promised = new double[BINS];
  private final double[] right = new double[BINS];

  void add(double probability, boolean isRight) {
    add(probability, isRight, 1);
  }

  void add(double probability, boolean isRight, long times) {
    int bin = Math.min(BINS - 1, (int) (probability * BINS));
    counts[bin] += times;
    promised[bin] += probability * (double) times;
    right[bin] += isRight ? times : 0;
  }

  long total() {
    return Arrays.stream(counts).sum();
  }

  /** Returns the expected calibration error: the gap in each bin, weighted by its count. */
  double error() {
    return IntStream.range(0, BINS).mapToDouble(b -> Math.abs(promised[b] - right[b])).sum()
        / (double) Math.max(1, total());
  }

  /** Draws the reliability diagram, with a sentence on what was counted. */
  Html diagram(String basis) {
    Chart chart = new Chart();
    Scale x = new Scale(0, 1, 50, 370);
    Scale y = new Scale(0, 1, 290, 14);
    chart.grid(x, y);
    chart.axisBelow(x, y.from(), "");
    chart.line(x.at(0), y.at(0), x.at(1), y.at(1), Chart.GREY);
    for (int bin = 0; bin < BINS; bin++) {
      double count = (double) counts[bin];
      if (count > 0) {
        chart.add(
            "<circle cx='{}' cy='{}' r='{}' fill='{}' fill-opacity='.8'>"
                + "<title>{} at a mean probability of {}: {} right</title></circle>",
            x.at(promised[bin] / count),
            y.at(right[bin] / count),
            2 + 11 * Math.sqrt(count / (double) total()),
            Chart.BLUE,
            Blocks.value(counts[bin]),
            Blocks.percent(promised[bin] / count),
            Blocks.percent(right[bin] / count));
      }
    }
    chart.caption(x.at(0.5), 322, "middle", "probability of the best guess");
    chart.captionUpwards(12, y.at(0.5), "share right");
    return Html.join(
        Blocks.heading("Calibration"),
        chart.finish(390, 332, "Reliability diagram"),
        Blocks.note(
            "Dots below the line are too sure, and larger dots hold more guesses. The mean gap is ",
            Blocks.value(error()),
            ". ",
            basis));
  }
}
