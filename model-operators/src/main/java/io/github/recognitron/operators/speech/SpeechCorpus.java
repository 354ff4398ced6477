package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Aligned speech and noises, gathered to train a speech net on. Only their band powers are kept.
 */
public final class SpeechCorpus {
  /** Phones are numbered below this. Number 0 is silence, or the edge of a word. */
  static final int PHONES = 40;

  static final int STATES = 3;
  private static final String SILENCE = "SIL";

  /** What is said in a frame: a state of a phone, between two others of the same word. */
  record Sound(int before, int phone, int state, int after) {
    static final Sound NONE = new Sound(0, 0, 0, 0);
  }

  /** A recording, with each frame's sound and the mean band powers of its words. */
  @SuppressWarnings("ArrayRecordComponent") // Each recording is equal only to itself.
  record Recording(float[][] powers, Sound[] sounds, float[] spectrum) {}

  record Word(Recording recording, int start, int end) {}

  final List<Word> words = new ArrayList<>();
  final List<float[][]> noises = new ArrayList<>();
  private final Map<String, Integer> phones = new HashMap<>(Map.of(SILENCE, 0));

  /** Starts an empty corpus. */
  public SpeechCorpus() {}

  /**
   * Adds speech at 16 kHz or more.
   *
   * @param alignment its words and pauses in order, each written as its spelling and then its
   *     phones, with the 10 ms frames at which their three states end: {@code "up AH:41:44:47
   *     P:50:56:57"}. The phone of a pause is {@code SIL}
   */
  public void addSpeech(Audio audio, List<String> alignment) {
    float[][] powers = NetInput.BANDS.powers(audio);
    Sound[] sounds = new Sound[powers.length];
    Arrays.fill(sounds, Sound.NONE);
    Recording recording = new Recording(powers, sounds, new float[NetInput.BANDS.count()]);
    int frame = 0;
    for (String word : alignment) {
      List<String[]> parts =
          Arrays.stream(word.split(" ", -1)).skip(1).map(part -> part.split(":", -1)).toList();
      int start = frame;
      for (int p = 0; p < parts.size(); p++) {
        Require.that(parts.get(p).length == 1 + STATES, "'%s' is not an aligned word", word);
        for (int state = 0; state < STATES; state++) {
          // An aligner's frame starts where ours is centred, so it is about one of ours later.
          int end = Math.min(powers.length, Integer.parseInt(parts.get(p)[1 + state]) + 1);
          if (phone(parts, p) != 0) {
            Sound sound =
                new Sound(phone(parts, p - 1), phone(parts, p), state, phone(parts, p + 1));
            Arrays.fill(sounds, frame, end, sound);
          }
          frame = end;
        }
      }
      if (phone(parts, 0) != 0 && frame > start) {
        words.add(new Word(recording, start, frame));
      }
    }
    int spoken = 0;
    for (int t = 0; t < powers.length; t++) {
      if (sounds[t].phone() != 0) {
        Rows.add(recording.spectrum(), powers[t]);
        spoken++;
      }
    }
    Rows.scale(recording.spectrum(), 1f / Math.max(1, spoken));
  }

  /** Adds a recording, at 16 kHz or more, in which nobody speaks. */
  public void addNoise(Audio audio) {
    Require.that(audio.length() > 0, "the noise is empty");
    noises.add(NetInput.BANDS.powers(audio));
  }

  private int phone(List<String[]> parts, int index) {
    if (index < 0 || index >= parts.size()) {
      return 0;
    }
    int phone = phones.computeIfAbsent(parts.get(index)[0], unused -> phones.size());
    Require.that(phone < PHONES, "there are more than %d phones", PHONES);
    return phone;
  }
}
