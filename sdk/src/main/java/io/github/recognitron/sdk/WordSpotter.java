package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.operators.speech.SpeechNet;
import io.github.recognitron.operators.speech.SpeechStream;
import io.github.recognitron.operators.speech.WordEncoder;
import io.github.recognitron.recall.keywords.Keyword;
import io.github.recognitron.recall.keywords.KeywordDecoder;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Spots the words of a {@link WordRecognizer} in live audio, each within 300 ms of its end. Every
 * frame takes the same work, and only a sound that passes the threshold makes it allocate.
 */
public final class WordSpotter implements Spotter {
  /** The score from which an event is reported, unless another threshold is asked for. */
  public static final double DEFAULT_THRESHOLD = Keyword.DEFAULT_SCORE;

  /** With the net's look-ahead, waiting so many frames for a better match still ends in time. */
  private static final int PATIENCE = 4;

  private final KeywordDecoder decoder;
  private final SpeechStream stream;

  WordSpotter(
      WordEncoder encoder,
      List<String> labels,
      List<Keyword> keywords,
      int rate,
      double threshold,
      Listener listener) {
    KeywordDecoder own =
        new KeywordDecoder(
            keywords,
            threshold,
            PATIENCE,
            found ->
                listener.event(
                    new Event(
                        seconds(found.start()),
                        seconds(found.end()),
                        labels.get(found.category()),
                        found.score())));
    decoder = own;
    stream =
        encoder.stream(
            rate,
            frame -> {
              double score = own.step(frame);
              listener.frame(seconds(own.frames()), score);
            });
  }

  /** Returns when a frame begins, to the millisecond. */
  private static double seconds(long frame) {
    return (double) Math.max(0, Math.round(((double) frame - 0.5) * SpeechNet.FRAME_SECONDS * 1000))
        / 1000;
  }

  /** Takes the next samples; full scale is ±1. One that is not finite counts as 0. */
  public void accept(float[] samples) {
    accept(samples, 0, samples.length);
  }

  /** Takes the next {@code count} samples, from {@code offset} on. */
  public void accept(float[] samples, int offset, int count) {
    stream.accept(samples, offset, count);
  }

  /** Takes a whole recording and flushes, saying how many samples each piece of it held. */
  void acceptAll(Audio audio, IntConsumer progress) {
    int piece = 12 * audio.rate();
    for (long from = 0; from < audio.length(); from += piece) {
      float[] samples = audio.samples((int) from, (int) Math.min(audio.length(), from + piece));
      accept(samples);
      progress.accept(samples.length);
    }
    flush();
  }

  @Override
  public void flush() {
    stream.flush();
    decoder.flush();
  }

  @Override
  public void reset() {
    stream.reset();
    decoder.reset();
  }
}
