package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Blocks.Share;
import io.github.recognitron.cli.report.Chart.Scale;
import io.github.recognitron.core.Segment;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Spotter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The page of {@code spot}. It listens to a stream of any length, and any thread may save it. */
public final class SpotPage implements Spotter.Listener {
  private static final int MOST_EVENTS = 1000;
  private static final int MOST_LINES = 12;
  private static final int FRAMES_A_LINE = 2000;

  /** For a stream that is cut into segments, and so has no curve. */
  private static final int EVENTS_A_LINE = 12;

  private final Report report;
  private final boolean inSeconds;
  private final Spotter.Listener next;
  private final Peaks fits = new Peaks(MOST_LINES * FRAMES_A_LINE);
  private final List<Event> events = new ArrayList<>();
  private final Map<String, DoubleSummaryStatistics> scores = new TreeMap<>();
  private long frames;
  private double end;
  private boolean saved;
  private @Nullable Excerpts excerpts;
  private double threshold = Double.NaN;
  private List<Segment> truth = List.of();

  /**
   * Starts a page on times in seconds or in frames, and passes each event on to another listener.
   */
  public SpotPage(Report report, boolean inSeconds, Spotter.Listener next) {
    this.report = report;
    this.inSeconds = inSeconds;
    this.next = next;
  }

  /** Adds a table of how a spotter did at each threshold. */
  public static void scores(Report report, List<String> columns, List<List<?>> rows) {
    report.add(
        Blocks.heading("Misses and false alarms"),
        Blocks.table(columns.stream().map(name -> name.replace('_', ' ')).toList(), rows));
  }

  /** Makes this the page of a sound, which it must then {@link #hear}, and returns it. */
  public synchronized SpotPage ofSound(int rate, double leastScore) {
    excerpts = new Excerpts(rate);
    threshold = leastScore;
    return this;
  }

  /** Has the true occurrences drawn too. */
  public synchronized void withTruth(List<Segment> occurrences) {
    truth = occurrences;
  }

  /** Takes the samples that the spotter is about to get. */
  public synchronized void hear(float[] samples, int count) {
    if (excerpts != null) {
      excerpts.hear(samples, count);
    }
  }

  @Override
  public synchronized void frame(double time, double fit) {
    fits.add(time, fit);
    frames++;
    end = Math.max(end, time);
  }

  @Override
  public void event(Event event) {
    keep(event);
    next.event(event);
  }

  private synchronized void keep(Event event) {
    end = Math.max(end, event.end());
    scores
        .computeIfAbsent(event.label(), label -> new DoubleSummaryStatistics())
        .accept(event.score());
    if (events.size() < MOST_EVENTS) {
      events.add(event);
    }
    if (excerpts != null) {
      excerpts.keep(event);
    }
  }

  /** Saves what was heard so far, unless that was done before. */
  public synchronized void save() throws IOException {
    if (saved) {
      return;
    }
    saved = true;
    draw("Scores and events");
    report.save();
  }

  /** Adds what was heard so far to the report, under a heading. */
  public synchronized void draw(String heading) {
    long count = scores.values().stream().mapToLong(DoubleSummaryStatistics::getCount).sum();
    double needed = frames > 0 ? (double) frames / FRAMES_A_LINE : (double) count / EVENTS_A_LINE;
    int lines = (int) Math.min(MOST_LINES, Math.ceil(needed));
    Scale y = heights();
    report.add(
        Blocks.heading(heading),
        Blocks.figures("events", count, "length", time(end), "labels found", scores.size()),
        Blocks.note(
            frames == 0
                ? ""
                : "The blue curve is how well the best match that ends at each moment fits. ",
            "A band is an event, and its dot is the score.",
            excerpts == null ? "" : " The grey line is the threshold.",
            truth.isEmpty() ? "" : " A blue bar is a true occurrence."),
        frames > fits.size()
            ? Blocks.note("Only the highest fit in each run of frames is drawn.")
            : Html.NOTHING,
        Html.join(
            IntStream.range(0, lines)
                .mapToObj(n -> line(end * n / lines, end * (n + 1) / lines, y))
                .toList()),
        Blocks.onlyFirst(events.size(), count, "events"),
        events.isEmpty()
            ? Blocks.note("Nothing was spotted.")
            : Blocks.beside(eventTable(), labelTable()),
        excerpts == null ? Html.NOTHING : excerpts.draw(truth, count));
  }

  private String time(double time) {
    return inSeconds ? Blocks.seconds(time) : Math.round(time) + " frames";
  }

  /** Spans the fits and scores, but for the fits of 0 before any match can have ended. */
  private Scale heights() {
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                IntStream.range(0, fits.size()).mapToDouble(fits::value),
                events.stream().mapToDouble(Event::score))
            .filter(value -> value > 0)
            .summaryStatistics();
    return range.getCount() == 0 || frames == 0 || excerpts != null
        ? new Scale(0, 1, 130, 22)
        : new Scale(
            Math.max(0, range.getMin() - 0.02), Math.min(1, range.getMax() + 0.02), 130, 22);
  }

  private Html line(double from, double to, Scale y) {
    Chart chart = new Chart();
    Scale x = new Scale(from, to, 34, 1020);
    chart.grid(x, y);
    if (excerpts != null) {
      chart.line(x.from(), y.at(threshold), x.to(), y.at(threshold), Chart.GREY);
    }
    for (Segment said : truth.subList(0, Math.min(MOST_EVENTS, truth.size()))) {
      if (said.end() > from && said.start() < to) {
        double left = x.at(Math.max(from, said.start()));
        double width = Math.max(1, x.at(Math.min(to, said.end())) - left);
        chart.box(left, y.from() - 5, width, 5, Chart.BLUE, Blocks.shortened(said.label()));
      }
    }
    double free = 0;
    for (Event event : events) {
      if (event.end() > from && event.start() < to) {
        double left = x.at(Math.max(from, event.start()));
        double right = x.at(Math.min(to, event.end()));
        String label = Blocks.shortened(event.label(), 24);
        String tip =
            label
                + ", "
                + time(event.start())
                + " to "
                + time(event.end())
                + ", "
                + Blocks.value(event.score());
        // Bands that touch are kept apart by a pixel.
        chart.box(
            left,
            y.to(),
            Math.max(1, right - left - 1),
            y.from() - y.to(),
            Chart.ORANGE + "30",
            tip);
        chart.add(
            "<circle cx='{}' cy='{}' r='3' fill='{}'/>", right, y.at(event.score()), Chart.ORANGE);
        double half = 3.5 * label.length() + 2;
        double middle = Math.max(half, Math.min(x.to() + 30 - half, (left + right) / 2));
        if (middle - half >= free) {
          chart.add("<text x='{}' y='15' text-anchor='middle'>{}</text>", middle, label);
          free = middle + half;
        }
      }
    }
    int[] runs =
        IntStream.range(0, fits.size())
            .filter(i -> fits.time(i) >= from && fits.time(i) <= to)
            .toArray();
    chart.curve(
        runs.length,
        i -> x.at(fits.time(runs[i])),
        i -> y.at(Math.max(y.low(), fits.value(runs[i]))),
        Chart.BLUE);
    chart.axisBelow(x, y.from(), inSeconds ? " s" : "");
    return chart.finish(1050, 158, "Scores and events from " + time(from) + " to " + time(to));
  }

  private Html eventTable() {
    Function<Double, Number> cell = time -> inSeconds ? (Number) time : (Number) Math.round(time);
    return Html.join(
        Blocks.heading("Events"),
        Blocks.table(
            List.of("start", "end", "label", "score"),
            events.stream()
                .map(
                    e ->
                        List.of(
                            cell.apply(e.start()),
                            cell.apply(e.end()),
                            e.label(),
                            new Share(e.score())))
                .toList()));
  }

  private Html labelTable() {
    List<List<?>> rows = new ArrayList<>();
    scores.forEach(
        (label, own) -> rows.add(List.of(label, own.getCount(), new Share(own.getAverage()))));
    return Html.join(
        Blocks.heading("Each label"), Blocks.table(List.of("label", "events", "mean score"), rows));
  }
}
