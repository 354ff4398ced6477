package io.github.recognitron.operators.speech;

import io.github.recognitron.core.kernel.Rows;
import io.github.recognitron.operators.speech.SpeechCorpus.Recording;
import io.github.recognitron.operators.speech.SpeechCorpus.Sound;
import io.github.recognitron.operators.speech.SpeechCorpus.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * An endless stream to train on: runs of a few words from a corpus, each at its own pace and in its
 * own room, with pauses and bare noise between them.
 */
final class Scenes {
  private static final double BARE_NOISE = 0.05;
  private static final int SHORTEST_RUN = 25;
  private static final int LONGEST_RUN = 220;
  private static final int LONGEST_PAUSE = 30;
  private static final int PACE_FRAMES = 15;
  private static final int HISS_SECONDS = 30;

  private final SpeechCorpus corpus;
  private final List<Word> words;
  private final SplittableRandom random;
  private final Acoustics acoustics;
  private final NetInput input = new NetInput();
  private final List<float[]> powers = new ArrayList<>();
  private final List<Sound> sounds = new ArrayList<>();
  private final Deque<Sound> awaited =
      new ArrayDeque<>(Collections.nCopies(Weights.LOOK_AHEAD, Sound.NONE));
  private int next;

  Scenes(SpeechCorpus corpus, SplittableRandom random) {
    this.corpus = corpus;
    this.words = corpus.words;
    this.random = random;
    this.acoustics = new Acoustics(HISS_SECONDS, random);
  }

  /** Writes the next inputs, and the sounds that the net's outputs should then stand for. */
  void fill(float[][] inputs, Sound[] targets) {
    for (int t = 0; t < inputs.length; t++) {
      for (int k = 0; k < NetInput.STRIDE; k++) {
        if (next == powers.size()) {
          compose();
        }
        if (k == 0) {
          awaited.add(sounds.get(next));
        }
        input.accept(powers.get(next++), inputs[t]);
      }
      targets[t] = awaited.remove();
    }
  }

  private void compose() {
    powers.clear();
    sounds.clear();
    next = 0;
    int first = random.nextInt(words.size());
    Recording recording = words.get(first).recording();
    if (random.nextDouble() < BARE_NOISE) {
      pause(random.nextInt(SHORTEST_RUN, LONGEST_RUN));
    } else {
      pause(random.nextInt(LONGEST_PAUSE / 2));
      say(recording, words.get(first).start(), endOfRun(first));
      pause(random.nextInt(LONGEST_PAUSE / 2));
    }
    acoustics.apply(powers, recording.spectrum(), corpus);
  }

  private int endOfRun(int first) {
    Word start = words.get(first);
    double wanted = Acoustics.logUniform(random, SHORTEST_RUN, LONGEST_RUN);
    int end = start.end();
    for (Word word : words.subList(first + 1, words.size())) {
      boolean follows = word.start() >= end && word.start() <= end + LONGEST_PAUSE;
      if (!follows || !word.recording().equals(start.recording()) || end - start.start() > wanted) {
        break;
      }
      end = word.end();
    }
    return end;
  }

  private void pause(int frames) {
    for (int t = 0; t < frames; t++) {
      powers.add(new float[NetInput.BANDS.count()]);
      sounds.add(Sound.NONE);
    }
  }

  private void say(Recording recording, int start, int end) {
    int from = edge(recording, start, -1);
    int to = edge(recording, end - 1, 1);
    // Words said alone are slower than those that are read.
    double pace = Acoustics.logUniform(random, 0.65, 1.25);
    double step = pace;
    for (double at = from; at < to; at += step) {
      if (random.nextInt(PACE_FRAMES) == 0) {
        step = pace * Acoustics.logUniform(random, 0.8, 1.25);
      }
      int t = (int) at;
      float[] frame = new float[NetInput.BANDS.count()];
      Rows.addScaled(frame, (float) (t + 1 - at), recording.powers()[t]);
      Rows.addScaled(frame, (float) (at - t), recording.powers()[t + 1]);
      powers.add(frame);
      sounds.add(recording.sounds()[(int) Math.round(at)]);
    }
  }

  /** Returns a frame some way into the silence beside a word, if there is any. */
  private int edge(Recording recording, int frame, int direction) {
    Sound[] all = recording.sounds();
    int edge = frame;
    for (int more = random.nextInt(LONGEST_PAUSE); more > 0; more--) {
      int beyond = edge + direction;
      if (beyond >= 0 && beyond < all.length && all[beyond].phone() == 0) {
        edge = beyond;
      }
    }
    return edge;
  }
}
