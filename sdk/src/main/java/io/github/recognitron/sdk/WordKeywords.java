package io.github.recognitron.sdk;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.operators.speech.SpeechNet;
import io.github.recognitron.operators.speech.WordEncoder;
import io.github.recognitron.recall.keywords.AlarmGoal;
import io.github.recognitron.recall.keywords.Keyword;
import io.github.recognitron.recall.keywords.KeywordTrainer;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a {@link KeywordTrainer} each word's takes, clean and in noise, and the speech to ignore.
 */
final class WordKeywords {
  private static final int MOST_TAKES = 100;

  /** Each take is heard in as many noises as make about so many in all, and in at least one. */
  private static final int NOISY_TAKES = 30;

  private static final int MOST_NOISES = 6;

  /** A stream is noisier than a clip, and the cepstra suffer most from that. */
  private static final double MOST_TIMBRE = 0.45;

  private WordKeywords() {}

  /** Returns the encoder that the spotter of a model with this one hears through. */
  static WordEncoder encoder(WordEncoder ofClips) {
    return ofClips.withTimbreShare(Math.min(MOST_TIMBRE, ofClips.timbreShare()));
  }

  static List<Keyword> train(
      TrainingSet<Sequence> takes, WordEncoder ofClips, Background background, Job job) {
    WordEncoder encoder = encoder(ofClips);
    List<List<List<Sequence>>> words = new ArrayList<>();
    for (List<Integer> word : takes.byCategory()) {
      List<Sequence> own =
          Lists.spread(word.stream().map(takes::input).distinct().toList(), MOST_TAKES);
      int noises = Math.max(1, Math.min(MOST_NOISES, NOISY_TAKES / own.size()));
      words.add(job.map(own.size(), i -> encoder.encodeInNoises(own.get(i), noises, i)));
    }
    KeywordTrainer trainer =
        new KeywordTrainer(
            WordScorer.WARP::path,
            encoder.ordinarySpeech(0, WordEncoder.ordinaryFrames()),
            background.frames(encoder),
            new AlarmGoal(
                background.alarmsPerHour() / words.size(),
                WordEncoder.ordinaryFrames() * SpeechNet.FRAME_SECONDS / 3600,
                background.seconds() / 3600));
    return job.map(words.size(), word -> trainer.train(words.get(word), rivals(words, word)));
  }

  private static List<Sequence> rivals(List<List<List<Sequence>>> words, int word) {
    List<Sequence> rivals = new ArrayList<>();
    for (int other = 0; other < words.size(); other++) {
      if (other != word) {
        words.get(other).forEach(take -> rivals.addAll(take.subList(0, 2)));
      }
    }
    return rivals;
  }
}
