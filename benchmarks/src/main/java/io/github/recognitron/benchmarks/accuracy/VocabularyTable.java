package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Accuracy and speed on many categories, each three words run together. */
final class VocabularyTable {
  private static final int CATEGORIES = 250;
  private static final int WORDS = 3;
  private static final int ROUNDS = 3;

  private VocabularyTable() {}

  static void print(Data data) throws IOException {
    Split<Audio> split = phrases(Speaker.all(data).get(0));
    WordRecognizer model = Recognizers.words().train(split.train());
    Pass pass = Pass.of(model, split);
    // The fastest of a few rounds, as the first ones run partly uncompiled.
    for (int round = 1; round < ROUNDS; round++) {
      pass = pass.orFaster(Pass.of(model, split));
    }
    Markdown.head(
        "Categories",
        "Accuracy on " + split.test().size() + " clips",
        "Clips a second of CPU time");
    Markdown.row(
        String.valueOf(model.labels().size()),
        Markdown.percent(pass.accuracy()),
        Markdown.rounded(pass.clipsPerSecond()));
  }

  /**
   * Training phrases draw on the first half of the speaker's takes, and test phrases on the rest.
   */
  private static Split<Audio> phrases(Speaker speaker) {
    Random random = new Random(1);
    List<String> words = speaker.labels();
    Require.that(Math.pow(words.size(), WORDS) >= CATEGORIES, "%d words are too few", words.size());
    Set<List<String>> phrases = new LinkedHashSet<>();
    while (phrases.size() < CATEGORIES) {
      phrases.add(random.ints(WORDS, 0, words.size()).mapToObj(words::get).toList());
    }
    int half = speaker.clips().size() / words.size() / 2;
    return new Split<>(
        speaker.name(),
        spoken(phrases, 3, speaker.takes(words, 0, half), random),
        spoken(phrases, 2, speaker.takes(words, half, Integer.MAX_VALUE), random));
  }

  private static List<Example<Audio>> spoken(
      Set<List<String>> phrases, int times, List<Example<Audio>> takes, Random random) {
    List<Example<Audio>> examples = new ArrayList<>();
    for (List<String> phrase : phrases) {
      for (int i = 0; i < times; i++) {
        List<Audio> words = phrase.stream().map(word -> anyTake(word, takes, random)).toList();
        examples.add(Example.of(Data.joined(words), String.join(" ", phrase)));
      }
    }
    return examples;
  }

  private static Audio anyTake(String word, List<Example<Audio>> takes, Random random) {
    List<Example<Audio>> own = takes.stream().filter(take -> take.label().equals(word)).toList();
    return own.get(random.nextInt(own.size())).input();
  }

  /** One pass over the test clips on this thread, features included. */
  private record Pass(double accuracy, double clipsPerSecond) {
    static Pass of(WordRecognizer model, Split<Audio> split) {
      ThreadMXBean threads = ManagementFactory.getThreadMXBean();
      long start = threads.getCurrentThreadCpuTime();
      double accuracy = split.accuracy(split.queries(), clip -> model.recognize(clip).bestGuess());
      return new Pass(
          accuracy, split.test().size() * 1e9 / (threads.getCurrentThreadCpuTime() - start));
    }

    Pass orFaster(Pass other) {
      return other.clipsPerSecond > clipsPerSecond ? other : this;
    }
  }
}
