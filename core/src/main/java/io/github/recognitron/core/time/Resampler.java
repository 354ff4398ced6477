package io.github.recognitron.core.time;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;

/**
 * Turns readings that come at any times into frames at a steady rate, as they arrive. A frame lies
 * on the straight line between the readings around it, so readings that already have that rate pass
 * unchanged. Of much faster ones the nearest is taken, as a slower sensor would have read it. A
 * pause is not bridged: it ends one stretch of frames, and the next reading starts another.
 * Allocates nothing; for one thread at a time.
 */
public final class Resampler implements Readings {
  /** Readings this near a frame, as a share of the step, are on it. Clocks are rounded. */
  private static final double SLACK = 1e-3;

  private static final int FEWEST_PAUSE_FRAMES = 50;
  private static final int MOST_PAUSE_FRAMES = 5000;

  /** Of two readings that are fewer frames apart than this, the nearer stands for a frame. */
  private static final double DENSE = 0.6;

  /** Takes the frames. */
  @FunctionalInterface
  public interface Sink {
    /**
     * Takes one frame.
     *
     * @param seconds its time, from the first reading
     * @param row the number, from 0, of the first reading that is not before it
     * @param values NaN for a channel that has lately had no reading. The array is reused.
     */
    void frame(double seconds, long row, double[] values);

    /** Hears that the frames so far are followed by a pause. */
    default void pause() {}
  }

  private final double rate;
  private final Sink sink;
  private final double[] frame;
  private final double[] current;
  private final double[] last;
  private final double[] lastAt;
  private long rows;
  private double origin;
  private double stretchStart;
  private double reached;

  private long frames;

  /** Starts making so many frames a second. */
  public Resampler(int channels, double rate, Sink sink) {
    Require.that(rate > 0 && Double.isFinite(rate), "a rate cannot be %s rows a second", rate);
    this.rate = rate;
    this.sink = sink;
    frame = new double[channels];
    current = new double[channels];
    last = new double[channels];
    lastAt = new double[channels];
  }

  /**
   * Returns the seconds with no reading past which there is a pause: one, but no fewer than 50
   * frames and no more than 5,000.
   */
  public static double pause(double rate) {
    return Math.max(FEWEST_PAUSE_FRAMES, Math.min(MOST_PAUSE_FRAMES, rate)) / rate;
  }

  /**
   * {@inheritDoc}
   *
   * <p>A reading that is a little early counts as simultaneous with the one before. A clock that
   * goes far back is taken to have been reset, and time goes on from where it was.
   */
  @Override
  public void accept(double seconds, double... values) {
    if (values.length != frame.length) {
      throw Require.failure("expected %d channels, but got %d", frame.length, values.length);
    }
    if (!Double.isFinite(seconds)) {
      throw Require.failure("a reading's time cannot be %s", seconds);
    }
    double gap = seconds - origin - reached;
    if (rows == 0) {
      origin = seconds;
      begin(0);
    } else if (Math.abs(gap) > pause(rate)) {
      sink.pause();
      origin += gap > 0 ? 0 : gap - 1 / rate;
      begin(seconds - origin);
    } else {
      reached = Math.max(reached, seconds - origin);
    }
    advance((reached - stretchStart) * rate, values);
    rows++;
  }

  private void begin(double seconds) {
    stretchStart = seconds;
    reached = seconds;
    frames = 0;
    Arrays.fill(last, Double.NaN);
  }

  /** Takes a reading at a position counted in frames, and makes the frames up to it. */
  private void advance(double at, double[] values) {
    for (int c = 0; c < frame.length; c++) {
      current[c] = Double.isFinite(values[c]) ? values[c] : Double.NaN;
    }
    for (; (double) frames <= at + SLACK; frames++) {
      for (int c = 0; c < frame.length; c++) {
        frame[c] = between(c, at, (double) frames);
      }
      sink.frame(stretchStart + (double) frames / rate, rows, frame);
    }
    for (int c = 0; c < frame.length; c++) {
      if (!Double.isNaN(current[c])) {
        last[c] = current[c];
        lastAt[c] = at;
      }
    }
  }

  private double between(int c, double at, double wanted) {
    if (Double.isNaN(current[c])) {
      return wanted - lastAt[c] < 1 - SLACK ? last[c] : Double.NaN;
    }
    if (at - wanted <= SLACK || Double.isNaN(last[c])) {
      return current[c];
    }
    double share = (wanted - lastAt[c]) / (at - lastAt[c]);
    return last[c] + (current[c] - last[c]) * (at - lastAt[c] < DENSE ? Math.rint(share) : share);
  }

  /** Returns the number of readings so far. */
  public long rows() {
    return rows;
  }

  /** Forgets the readings so far, so that the next is at time 0. */
  public void reset() {
    rows = 0;
    reached = 0;
  }
}
