package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Sequence;
import java.util.List;
import java.util.function.IntFunction;

/** Draws two sequences one above the other, with threads between the frames that were paired. */
final class Alignment {
  private static final int MOST_THREADS = 70;
  private static final int MOST_STEPS = 400;
  private static final int HEIGHT = 220;
  private static final int PANEL = 84;

  private Alignment() {}

  static Html of(Sequence input, Sequence example, List<FramePair> path) {
    Chart chart = new Chart();
    Scale x = new Scale(0, Math.max(input.length(), example.length()) - 1, 62, 740);
    int threads = Math.min(MOST_THREADS, path.size());
    for (int i = 0; i < threads; i++) {
      FramePair pair = path.get(Patterns.spread(i, threads, path.size()));
      chart.line(
          x.at(pair.first()), PANEL + 3, x.at(pair.second()), HEIGHT - PANEL - 3, Chart.GREY);
    }
    Scale values = Patterns.range(input, example);
    chart.caption(x.from() - 8, PANEL / 2.0, "end", "input");
    Patterns.draw(input, chart, x, values.onto(PANEL, 2));
    chart.caption(x.from() - 8, HEIGHT - PANEL / 2.0, "end", "example");
    Patterns.draw(example, chart, x, values.onto(HEIGHT - 2, HEIGHT - PANEL));
    chart.axisBelow(x, HEIGHT, "");
    chart.caption((x.from() + x.to()) / 2, HEIGHT + 28, "middle", "frame");

    Scale across = new Scale(0, input.length() - 1, 820, 1030);
    Scale up = new Scale(0, example.length() - 1, HEIGHT, 10);
    chart.grid(across, up);
    chart.axisBelow(across, HEIGHT, "");
    chart.line(across.from(), up.from(), across.to(), up.to(), Chart.GREY);
    int steps = Math.min(MOST_STEPS, path.size());
    IntFunction<FramePair> step = i -> path.get(Patterns.spread(i, steps, path.size()));
    chart.curve(
        steps,
        i -> across.at(step.apply(i).first()),
        i -> up.at(step.apply(i).second()),
        Chart.ORANGE);
    chart.caption(across.at(across.high() / 2), HEIGHT + 28, "middle", "frame of the input");
    chart.captionUpwards(across.from() - 42, up.at(up.high() / 2), "frame of the example");
    return chart.finish(1050, HEIGHT + 38, "Alignment with the nearest example");
  }
}
