package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.machine.StreamRecognizer;
import io.github.recognitron.sdk.EventFinder.Confirmation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Spots the shapes of a {@link SeriesRecognizer} in a live feed of readings, on the scale and at
 * the rate that it was taught. An event follows its occurrence by about a third of the shortest
 * example. Only a stretch that resembles an example makes it allocate.
 */
public final class SeriesSpotter implements Spotter {
  private static final int MOST_EXAMPLES_A_LABEL = 12;
  private static final double SPEED_PENALTY = 0.95;

  /**
   * A candidate must cost less than this share of what a flat line would, as a feed at rest is one.
   */
  private static final double SHARE_OF_FLAT = 0.6;

  private final SeriesRecognizer model;
  private final double worstCost;
  private final float[][] recent;
  private final float[] reading;
  private final float[] frame;
  private final EventFinder finder;

  @SuppressWarnings("NullAway") // The method reference is not called before construction ends.
  SeriesSpotter(SeriesRecognizer model, Listener listener) {
    List<Sequence> templates =
        model.keptOfEach(MOST_EXAMPLES_A_LABEL).stream().map(Example::input).toList();
    var lengths = templates.stream().mapToInt(Sequence::length).summaryStatistics();
    var timing = new EventFinder.Timing(1, 1 + lengths.getMin() / 10, 2 + lengths.getMin() / 3);
    this.model = model;
    worstCost =
        SHARE_OF_FLAT * templates.stream().mapToDouble(SeriesSpotter::flatCost).average().orElse(0);
    recent = new float[2 * lengths.getMax() + timing.settle() + 1][model.channels()];
    reading = new float[model.channels()];
    frame = new float[model.channels()];
    finder =
        new EventFinder(
            StreamRecognizer.maxProduct(templates, SPEED_PENALTY, SPEED_PENALTY),
            this::confirm,
            timing,
            listener);
  }

  /** Returns the root mean square distance of a template's frames from their mean. */
  private static double flatCost(Sequence template) {
    Moments moments = new Moments(template.channels());
    IntStream.range(0, template.length()).forEach(t -> moments.add(template.frame(t)));
    return moments.spread();
  }

  /** Takes the next reading of every channel. One that is not finite repeats the reading before. */
  public void accept(double... readings) {
    if (readings.length != frame.length) {
      throw Require.failure("expected %d channels, but got %d", frame.length, readings.length);
    }
    model.normalise(readings, reading);
    for (int c = 0; c < frame.length; c++) {
      frame[c] = Double.isFinite(readings[c]) ? reading[c] : frame[c];
    }
    System.arraycopy(frame, 0, recent[(int) (finder.frames() % recent.length)], 0, frame.length);
    finder.step(frame);
  }

  /** Takes a chunk of any length, with a row for each channel. */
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

  @Override
  public void flush() {
    finder.flush();
    reset();
  }

  @Override
  public void reset() {
    finder.reset();
    Arrays.fill(frame, 0);
  }

  private Optional<Confirmation> confirm(long start, long end, double cost) {
    if (cost > worstCost) {
      return Optional.empty();
    }
    float[][] frames = new float[(int) (end - start)][];
    Arrays.setAll(frames, t -> recent[(int) ((start + t) % recent.length)]);
    return model
        .recognizeKept(Sequence.ofFrames(frames))
        .label()
        .map(label -> new Confirmation(label, Math.exp(-cost)));
  }
}
