package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.time.Resampler;
import io.github.recognitron.recall.machine.OccurrencePicker;
import io.github.recognitron.recall.windows.WindowSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Spots the labels of a {@link SeriesRecognizer} in a live feed of readings. A {@link WindowSearch}
 * proposes stretches, and the recogniser names each or refuses it. Events count in readings, and
 * also give seconds where those are known.
 */
public final class SeriesSpotter implements Spotter {
  private static final int MOST_EXAMPLES_A_LABEL = 32;

  /** The search's own label stands if the recogniser gives it at least this probability. */
  private static final double PLAUSIBLE = 0.1;

  /** A stretch with fewer readings for each frame is too sparse for the recogniser to refuse. */
  private static final double COMPLETE = 0.9;

  private final SeriesRecognizer model;
  private final Listener listener;
  private final WindowSearch search;
  private final List<String> labels;
  private final double rate;
  private final Resampler resampler;
  private final float[] reading;
  private final float[] frame;

  /** Rings of the latest frames, with the reading and the time of each. */
  private final float[][] recent;

  private final long[] rows;
  private final double[] times;
  private long frames;
  private @Nullable Event open;
  private long openEnd;
  private double firstSeconds;
  private double givenSeconds;

  @SuppressWarnings("NullAway") // The callbacks are not called before construction ends.
  SeriesSpotter(SeriesRecognizer model, double threshold, Listener listener) {
    this.model = model;
    this.listener = listener;
    Map<String, List<Sequence>> examples =
        model.keptOfEach(MOST_EXAMPLES_A_LABEL).stream()
            .collect(
                Collectors.groupingBy(
                    Example::label,
                    TreeMap::new,
                    Collectors.mapping(Example::input, Collectors.toList())));
    search = new WindowSearch(List.copyOf(examples.values()), threshold, this::confirm);
    labels = List.copyOf(examples.keySet());
    rate = model.format().rate();
    reading = new float[model.channels()];
    frame = new float[model.channels()];
    recent = new float[search.reach() + 1][model.channels()];
    rows = new long[recent.length];
    times = new double[recent.length];
    resampler =
        new Resampler(
            model.channels(),
            rate > 0 ? rate : 1,
            new Resampler.Sink() {
              @Override
              public void frame(double seconds, long row, double[] values) {
                step(rate > 0 ? seconds : givenSeconds, row, values);
              }

              @Override
              public void pause() {
                search.flush();
                close();
                frames = 0;
              }
            });
  }

  /**
   * Takes the next reading of every channel, at the rate that was taught. One that is not finite
   * repeats the reading before.
   */
  public void accept(double... readings) {
    givenSeconds = Double.NaN;
    resampler.accept((double) resampler.rows() / (rate > 0 ? rate : 1), readings);
  }

  /**
   * Takes a reading with its time, in seconds from any origin. If the model knows the rate that it
   * was taught at, readings may come at any other, unevenly and with pauses.
   */
  public void acceptAt(double seconds, double... readings) {
    firstSeconds = resampler.rows() == 0 ? seconds : firstSeconds;
    givenSeconds = seconds - firstSeconds;
    resampler.accept(rate > 0 ? seconds : (double) resampler.rows(), readings);
  }

  /** Takes a chunk of any length at the rate that was taught, with a row for each channel. */
  public void accept(double[][] chunk) {
    Require.that(
        chunk.length == frame.length
            && Arrays.stream(chunk).allMatch(row -> row.length == chunk[0].length),
        "expected %d channels of equal length",
        frame.length);
    double[] readings = new double[chunk.length];
    for (int t = 0; t < chunk[0].length; t++) {
      for (int c = 0; c < readings.length; c++) {
        readings[c] = chunk[c][t];
      }
      accept(readings);
    }
  }

  /** Returns the most frames, at the taught rate, by which an event follows its occurrence. */
  public int delay() {
    return search.patience();
  }

  private void step(double seconds, long row, double[] values) {
    model.normalise(values, reading);
    for (int c = 0; c < frame.length; c++) {
      frame[c] = Double.isNaN(values[c]) ? frame[c] : reading[c];
    }
    int at = place(frames++);
    System.arraycopy(frame, 0, recent[at], 0, frame.length);
    rows[at] = row;
    times[at] = seconds;
    listener.frame((double) (row + 1), search.step(frame));
    if (frames - openEnd > 2L * search.reach()) {
      close();
    }
  }

  private int place(long frame) {
    return (int) (frame % recent.length);
  }

  private void confirm(OccurrencePicker.Occurrence found) {
    float[][] stretch = new float[(int) (found.end() - found.start())][];
    Arrays.setAll(stretch, t -> recent[place(found.start() + t)]);
    int first = place(found.start());
    int last = place(found.end() - 1);
    double step = (times[last] - times[first]) / Math.max(1, stretch.length - 1);
    Recognition<Sequence> judged = model.recognizeKept(Sequence.ofFrames(stretch));
    String proposed = labels.get(found.category());
    // Frames between readings lack the sensor's noise, which the recogniser would find strange.
    boolean interpolated = (double) (rows[last] - rows[first]) < COMPLETE * (stretch.length - 1);
    if (judged.label().isPresent() || interpolated) {
      String label =
          judged.probabilities().getOrDefault(proposed, 0.0) >= PLAUSIBLE
              ? proposed
              : judged.bestGuess();
      take(
          new Event(
              (double) rows[first],
              (double) (rows[last] + 1),
              label,
              found.score(),
              times[first],
              times[last] + step),
          found);
    }
  }

  /** The stretches of something that lasts are joined into one event. */
  private void take(Event event, OccurrencePicker.Occurrence found) {
    Event before = open;
    if (before != null
        && before.label().equals(event.label())
        && found.start() - openEnd < found.end() - found.start()) {
      open =
          new Event(
              before.start(),
              event.end(),
              event.label(),
              Math.max(before.score(), event.score()),
              before.startSeconds(),
              event.endSeconds());
    } else {
      close();
      open = event;
    }
    openEnd = found.end();
    if (!search.isLasting(labels.indexOf(event.label()))) {
      close();
    }
  }

  private void close() {
    Event ended = open;
    open = null;
    if (ended != null) {
      listener.event(ended);
    }
  }

  @Override
  public void flush() {
    search.flush();
    close();
    reset();
  }

  @Override
  public void reset() {
    search.reset();
    resampler.reset();
    open = null;
    frames = 0;
    Arrays.fill(frame, 0);
  }
}
