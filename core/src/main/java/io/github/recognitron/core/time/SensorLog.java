package io.github.recognitron.core.time;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A recording of some channels with the time of each row, and any labelled stretches of it. Rows
 * need not be evenly spaced, and NaN marks a missing value. Immutable.
 */
public final class SensorLog {
  /** A log within this share of a rate has that rate: no two devices' clocks agree exactly. */
  private static final double SAME_RATE = 0.02;

  /** A gap of so many mean gaps is a pause, and says nothing of the rate. */
  private static final int PAUSE_GAPS = 50;

  private final double[] seconds;
  private final double[][] channels;
  private final List<Segment> segments;
  private final String name;
  private final LogFormat format;

  private SensorLog(
      double[] seconds,
      double[][] channels,
      List<Segment> segments,
      String name,
      LogFormat format) {
    this.seconds = seconds;
    this.channels = channels;
    this.segments = segments;
    this.name = name;
    this.format = format;
  }

  /**
   * Copies a recording.
   *
   * @param seconds the time of each row, in order and from any origin
   * @param channels for each channel, its value in every row
   */
  public static SensorLog of(double[] seconds, double[][] channels) {
    Require.that(seconds.length > 0 && channels.length > 0, "the log has no values");
    for (int c = 0; c < channels.length; c++) {
      Require.that(
          channels[c].length == seconds.length,
          "channel %d has %d values, but there are %d times",
          c + 1,
          channels[c].length,
          seconds.length);
    }
    for (int t = 0; t < seconds.length; t++) {
      if (!Double.isFinite(seconds[t]) || (t > 0 && seconds[t] < seconds[t - 1])) {
        throw Require.failure("the time of row %d, %s, is out of order", t + 1, seconds[t]);
      }
    }
    double[] elapsed = Arrays.stream(seconds).map(time -> time - seconds[0]).toArray();
    return new SensorLog(
        elapsed, copy(channels), List.of(), "", LogFormat.NONE.withRate(rateOf(elapsed)));
  }

  /** Copies a recording that has so many evenly spaced rows a second. */
  public static SensorLog atRate(double rate, double[][] channels) {
    Require.that(rate > 0 && channels.length > 0, "a log needs a channel and a positive rate");
    return of(IntStream.range(0, channels[0].length).mapToDouble(t -> t / rate).toArray(), channels)
        .withFormat(LogFormat.NONE.withRate(rate));
  }

  private static double[][] copy(double[][] channels) {
    return Arrays.stream(channels).map(double[]::clone).toArray(double[][]::new);
  }

  /**
   * Returns the usual number of rows in a second, given their times in order, or 0 if no time
   * passes. Pauses and a few lost rows do not lower it, and rows sent in bursts do not raise it.
   */
  public static double rateOf(double[] seconds) {
    double[] gaps =
        IntStream.range(1, seconds.length).mapToDouble(t -> seconds[t] - seconds[t - 1]).toArray();
    Arrays.sort(gaps);
    if (gaps.length == 0 || gaps[gaps.length - 1] == 0) {
      return 0;
    }
    double wide = gaps[(int) (0.95 * (gaps.length - 1))];
    double mean = mean(gaps, 0, wide > 0 ? PAUSE_GAPS * wide : Double.POSITIVE_INFINITY);
    double median = gaps[(gaps.length - 1) / 2];
    double gap = median > mean / 3 ? mean(gaps, 0.3 * median, 1.7 * median) : mean;
    return new BigDecimal(1 / gap).round(new MathContext(9)).doubleValue();
  }

  private static double mean(double[] values, double least, double most) {
    return Arrays.stream(values).filter(v -> v >= least && v <= most).average().orElseThrow();
  }

  /** Returns this log with its true segments, in order and in seconds from the first row. */
  public SensorLog withSegments(List<Segment> segments) {
    for (int i = 1; i < segments.size(); i++) {
      Segment segment = segments.get(i);
      Require.that(
          segment.start() >= segments.get(i - 1).end(),
          "'%s' starts at %s s, before the segment before it has ended",
          segment.label(),
          segment.start());
    }
    return new SensorLog(seconds, channels, List.copyOf(segments), name, format);
  }

  /** Returns this log with a name for messages, such as that of its file. */
  public SensorLog withName(String name) {
    return new SensorLog(seconds, channels, segments, name, format);
  }

  /** Returns this log with the account of how it was read, which gives its rate. */
  public SensorLog withFormat(LogFormat format) {
    return new SensorLog(seconds, channels, segments, name, format);
  }

  /** Returns the number of rows. */
  public int rows() {
    return seconds.length;
  }

  /** Returns the number of channels. */
  public int channels() {
    return channels.length;
  }

  /** Returns a row's time, in seconds from the first. */
  public double seconds(int row) {
    return seconds[row];
  }

  /** Returns a copy of the values as they were recorded: for each channel, those of every row. */
  public double[][] values() {
    return copy(channels);
  }

  /** Returns the labelled stretches. */
  public List<Segment> segments() {
    return segments;
  }

  /** Returns its name, which may be empty. */
  public String name() {
    return name;
  }

  /** Returns the account of how it was read. */
  public LogFormat format() {
    return format;
  }

  /** Returns the usual number of rows in a second, or 0 if it had no clock. */
  public double rate() {
    return format.rate();
  }

  /** Gives every row in turn, as a live feed would. */
  public void replay(Readings readings) {
    double[] row = new double[channels.length];
    for (int t = 0; t < seconds.length; t++) {
      for (int c = 0; c < row.length; c++) {
        row[c] = channels[c][t];
      }
      readings.accept(seconds[t], row);
    }
  }

  /**
   * Returns the log as a series of so many evenly spaced frames a second, by {@link Resampler},
   * with any pauses closed. If either rate is 0, the rows are the frames.
   */
  public double[][] resampled(double rate) {
    if (rate == 0 || rate() == 0 || isEven(rate)) {
      return values();
    }
    List<double[]> frames = new ArrayList<>();
    replay(new Resampler(channels(), rate, (time, row, values) -> frames.add(values.clone())));
    double[][] series = new double[channels()][];
    Arrays.setAll(series, c -> frames.stream().mapToDouble(frame -> frame[c]).toArray());
    return series;
  }

  /**
   * Returns, for each row, the first frame of {@link #resampled} that draws on it, or the last
   * frame.
   */
  public int[] framesOfRows(double rate) {
    if (rate == 0 || rate() == 0 || isEven(rate)) {
      return IntStream.range(0, rows()).toArray();
    }
    List<Long> rowsOfFrames = new ArrayList<>();
    replay(new Resampler(channels(), rate, (time, row, values) -> rowsOfFrames.add(row)));
    int[] frames = new int[rows()];
    for (int row = 0, frame = 0; row < frames.length; row++) {
      while (frame + 1 < rowsOfFrames.size() && rowsOfFrames.get(frame) < row) {
        frame++;
      }
      frames[row] = frame;
    }
    return frames;
  }

  /** Mere jitter is more often in the stamps than in the sampling, so it is not corrected. */
  private boolean isEven(double rate) {
    return Math.abs(rate() / rate - 1) < SAME_RATE
        && IntStream.range(1, rows())
            .allMatch(t -> Math.abs((seconds[t] - seconds[t - 1]) * rate - 1) < 0.5);
  }
}
