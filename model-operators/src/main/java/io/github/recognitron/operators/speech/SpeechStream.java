package io.github.recognitron.operators.speech;

import io.github.recognitron.operators.audio.FrameCutter;
import java.util.function.Consumer;

/**
 * Turns live samples into frames. How they are cut into chunks makes no difference, and nothing is
 * allocated. Not safe to share between threads.
 */
public final class SpeechStream {
  private final Hearing hearing;
  private final FrameCutter cutter;

  /** It hears no more of the bands than audio at {@code heardRate} would hold. */
  SpeechStream(SpeechNet net, int rate, int heardRate, Consumer<float[]> sink) {
    hearing = new Hearing(net, sink);
    cutter = NetInput.BANDS.heldAt(Math.min(rate, heardRate)).stream(rate, hearing::accept);
  }

  /** Takes {@code count} samples from {@code offset} on, and delivers the frames that are due. */
  public void accept(float[] samples, int offset, int count) {
    cutter.accept(samples, offset, count);
    hearing.drain();
  }

  /** Ends the stream: delivers the last frames, then starts again from time 0. */
  public void flush() {
    cutter.flush();
    hearing.flush();
  }

  /** Forgets the stream so far, and starts again from time 0. */
  public void reset() {
    cutter.reset();
    hearing.reset();
  }
}
