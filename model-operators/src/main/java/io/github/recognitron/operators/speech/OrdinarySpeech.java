package io.github.recognitron.operators.speech;

import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.speech.SpeechCorpus.Recording;
import io.github.recognitron.operators.speech.SpeechCorpus.Word;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Frames of people talking, whom the net was not trained on. They show what a taught word must be
 * told from. Each channel is kept in four bits. Immutable.
 */
public final class OrdinarySpeech {
  private static final int MOST_FRAMES = 45_000;
  private static final int LEVELS = 16;

  /** The step that rounds a Gaussian to 16 levels best, in deviations (Max, 1960). */
  private static final double STEP = 0.335;

  /** Of a pause, so many frames are kept after the speech, and so many before the next. */
  private static final int PAUSE = 3;

  private static final int HEADER = 2 * Hearing.SIZE * Float.BYTES;
  private static volatile @Nullable OrdinarySpeech standard;

  private final byte[] bytes;
  private final float[] lowest = new float[Hearing.SIZE];
  private final float[] steps = new float[Hearing.SIZE];

  private OrdinarySpeech(byte[] bytes) {
    this.bytes = bytes;
    ByteBuffer.wrap(bytes).asFloatBuffer().get(lowest).get(steps);
  }

  static OrdinarySpeech standard() {
    OrdinarySpeech speech = standard;
    if (speech == null) {
      speech = new OrdinarySpeech(Shipped.bytes("ordinary.bin"));
      standard = speech;
    }
    return speech;
  }

  int length() {
    return (bytes.length - HEADER) / (Hearing.SIZE / 2);
  }

  /** Overwrites a frame, as {@link Hearing} gives them. */
  void copyFrame(int index, float[] frame) {
    for (int c = 0, at = HEADER + index * (Hearing.SIZE / 2); c < Hearing.SIZE; c += 2, at++) {
      frame[c] = lowest[c] + steps[c] * (bytes[at] & 15);
      frame[c + 1] = lowest[c + 1] + steps[c + 1] * (bytes[at] >> 4 & 15);
    }
  }

  /**
   * Writes the file that ships beside a net: up to 22 minutes of what it hears in a corpus, of
   * which half is put in other rooms and noises.
   */
  public static void write(SpeechNet net, SpeechCorpus corpus, OutputStream stream)
      throws IOException {
    List<float[]> frames = hear(net, corpus);
    Require.that(!frames.isEmpty(), "the net hears no speech in the corpus");
    Moments moments = Moments.of(frames);
    double[] steps = Arrays.stream(moments.deviations()).map(d -> STEP * d).toArray();
    double[] lowest = moments.means();
    Arrays.setAll(lowest, c -> lowest[c] - steps[c] * (LEVELS - 1) / 2);
    DataOutputStream out = new DataOutputStream(stream);
    for (double[] row : List.of(lowest, steps)) {
      for (double value : row) {
        out.writeFloat((float) value);
      }
    }
    int[] levels = new int[Hearing.SIZE];
    for (float[] frame : frames) {
      Arrays.setAll(
          levels,
          c ->
              (int)
                  Math.max(0, Math.min(LEVELS - 1, Math.round((frame[c] - lowest[c]) / steps[c]))));
      for (int c = 0; c < levels.length; c += 2) {
        out.writeByte(levels[c] | levels[c + 1] << 4);
      }
    }
    out.flush();
  }

  private static List<float[]> hear(SpeechNet net, SpeechCorpus corpus) {
    List<Recording> recordings =
        new ArrayList<>(corpus.words.stream().map(Word::recording).distinct().toList());
    Collections.shuffle(recordings, new Random(0));
    Acoustics acoustics = new Acoustics(10, new SplittableRandom(0));
    List<float[]> kept = new ArrayList<>();
    for (int r = 0; r < recordings.size() && kept.size() < MOST_FRAMES; r++) {
      List<float[]> powers = new ArrayList<>();
      Arrays.stream(recordings.get(r).powers()).forEach(frame -> powers.add(frame.clone()));
      if (r % 4 == 1) {
        acoustics.apply(powers, recordings.get(r).spectrum(), corpus);
      } else if (r % 4 == 3) {
        acoustics.drown(powers, recordings.get(r).spectrum());
      }
      float[][] frames = Hearing.of(net, powers.toArray(new float[0][]));
      for (int t = 0; t < frames.length && kept.size() < MOST_FRAMES; t++) {
        if (IntStream.range(Math.max(0, t - PAUSE), Math.min(frames.length, t + PAUSE + 1))
            .anyMatch(near -> frames[near][Hearing.SPEECH] > 0)) {
          kept.add(frames[t]);
        }
      }
    }
    return kept;
  }
}
