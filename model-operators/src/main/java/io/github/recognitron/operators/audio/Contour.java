package io.github.recognitron.operators.audio;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.internal.Require;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;

/**
 * A value for each 10 ms of voiced speech, and NaN for the frames between: the p(t) of Imiya,
 * Sekiya, Nishida and Ichikawa. Frames are those of {@link FrameCutter}.
 */
public enum Contour {
  /**
   * The pitch, from 60 to 600 Hz, in semitones above 100 Hz. It is the cheapest path through the
   * peaks of each frame's autocorrelation, on which a leap of an octave is dear.
   */
  PITCH,

  /** The magnitude of the spectrum's highest peak (equation 5), in decibels; a full sine is 0. */
  PEAK;

  /** Returns the contour of a whole clip. */
  public double[] of(Audio audio) {
    DoubleStream.Builder values = DoubleStream.builder();
    Tracker tracker = tracker(audio.rate(), values);
    tracker.cutter.acceptAll(audio);
    tracker.path.flush();
    return values.build().toArray();
  }

  /** Starts a stream, which gives each frame's value to the sink about a second after its sound. */
  public Tracker tracker(int rate, DoubleConsumer sink) {
    return new Tracker(this, rate, sink);
  }

  /**
   * Follows a contour through a stream, alike for any chunks. Not safe to share between threads.
   */
  public static final class Tracker {
    private final PitchPath path;
    private final FrameCutter cutter;

    private Tracker(Contour contour, int rate, DoubleConsumer sink) {
      Require.that(
          rate >= PitchAnalyser.LOWEST_RATE && rate <= Audio.HIGHEST_RATE,
          "a contour needs a sample rate from %d to %d Hz, not %d",
          PitchAnalyser.LOWEST_RATE,
          Audio.HIGHEST_RATE,
          rate);
      PitchAnalyser analyser = new PitchAnalyser(rate);
      PitchPath frames = new PitchPath(contour, sink);
      path = frames;
      cutter =
          new FrameCutter(
              rate,
              PitchAnalyser.WINDOW_SECONDS,
              window -> {
                analyser.analyse(window, frames.next());
                frames.advance();
              });
    }

    /** Takes the next {@code count} samples, from {@code offset} on. */
    public void accept(float[] chunk, int offset, int count) {
      cutter.accept(chunk, offset, count);
    }

    /** Ends the stream: delivers the values that are still due, then starts again from time 0. */
    public void flush() {
      cutter.flush();
      path.flush();
    }
  }
}
