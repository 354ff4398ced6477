package io.github.recognitron.operators.audio;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Cuts a stream of samples into overlapping frames, 100 a second at any sample rate. The frames do
 * not depend on how the stream is divided into chunks, and cutting them allocates nothing.
 *
 * <p>Frame t has its window centred on t / 100 seconds, and stands for the 5 ms on either side
 * (Suzuki, 3.1-3.3). Samples before the start and after the end count as 0, and so does one that is
 * not finite. Not safe to share between threads.
 */
public final class FrameCutter {
  /** The frames in a second. */
  public static final int FRAMES_PER_SECOND = 100;

  private static final int CHUNK = 1 << 13;

  private final int rate;
  private final float[] window;
  private final Consumer<float[]> sink;
  private int filled;
  private long samples;
  private long frames;

  /**
   * Starts a stream.
   *
   * @param windowSeconds the length of a frame's window, from 0.015 to 1
   * @param sink is lent each window, which it must neither change nor keep
   */
  public FrameCutter(int rate, double windowSeconds, Consumer<float[]> sink) {
    Require.that(
        rate >= 1000 && rate <= Audio.HIGHEST_RATE,
        "the sample rate must be from 1000 to %d Hz, not %d",
        Audio.HIGHEST_RATE,
        rate);
    Require.that(
        windowSeconds >= 0.015 && windowSeconds <= 1, "a window cannot last %s s", windowSeconds);
    this.rate = rate;
    this.window = new float[(int) Math.round(windowSeconds * rate)];
    this.sink = sink;
    this.filled = (int) -firstSample(0);
  }

  /** Returns the number of frames in a whole clip. */
  public static int frameCount(Audio audio) {
    return (int) frameCount(audio.length(), audio.rate());
  }

  private static long frameCount(long samples, int rate) {
    return (samples * FRAMES_PER_SECOND + rate - 1) / rate;
  }

  /** Returns the number of samples in a window. */
  int windowLength() {
    return window.length;
  }

  /** Takes the next {@code count} samples, from {@code offset} on. */
  public void accept(float[] chunk, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, chunk.length);
    samples += count;
    for (int at = offset, end = offset + count; at < end; ) {
      int taken = Math.min(end - at, window.length - filled);
      for (int i = 0; i < taken; i++) {
        float sample = chunk[at + i];
        window[filled + i] = Float.isFinite(sample) ? sample : 0;
      }
      at += taken;
      filled += taken;
      if (filled == window.length) {
        emit();
      }
    }
  }

  /** Takes a whole clip at this stream's rate, and flushes. */
  public void acceptAll(Audio audio) {
    Require.that(audio.rate() == rate, "the audio is at %d Hz, not %d Hz", audio.rate(), rate);
    for (int from = 0; from < audio.length(); from += CHUNK) {
      float[] chunk = audio.samples(from, Math.min(audio.length(), from + CHUNK));
      accept(chunk, 0, chunk.length);
    }
    flush();
  }

  /** Ends the stream: delivers the frames that are still due, then starts again from time 0. */
  public void flush() {
    while (frames < frameCount(samples, rate)) {
      Arrays.fill(window, filled, window.length, 0);
      emit();
    }
    reset();
  }

  /** Forgets the stream so far, and starts again from time 0. */
  public void reset() {
    Arrays.fill(window, 0);
    samples = 0;
    frames = 0;
    filled = (int) -firstSample(0);
  }

  private void emit() {
    sink.accept(window);
    int hop = (int) (firstSample(frames + 1) - firstSample(frames));
    frames++;
    filled = window.length - hop;
    System.arraycopy(window, hop, window, 0, filled);
  }

  /** Worked out afresh for each frame, so that a hop of 220.5 samples does not drift. */
  private long firstSample(long frame) {
    return frame * rate / FRAMES_PER_SECOND - window.length / 2;
  }
}
