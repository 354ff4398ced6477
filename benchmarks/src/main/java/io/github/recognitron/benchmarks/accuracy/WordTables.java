package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Clip;
import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables for isolated words. */
final class WordTables {
  private static final int FOLDS = 6;

  private WordTables() {}

  static void words(Data data) throws IOException {
    List<Speaker> speakers = Speaker.all(data);
    Markdown.head("Protocol", "Error");
    print(
        "New speakers",
        IntStream.range(0, Math.min(FOLDS, speakers.size()))
            .mapToObj(
                fold ->
                    new Split<>(
                        "fold " + fold,
                        takesOf(speakers, s -> s.number() % FOLDS != fold),
                        takesOf(speakers, s -> s.number() % FOLDS == fold))));
    print(
        "Three takes",
        Speaker.enrolled(data).stream()
            .map(
                s ->
                    new Split<>(
                        s.name(),
                        s.takes(s.labels(), 0, 3),
                        s.takes(s.labels(), 3, Integer.MAX_VALUE))));
  }

  private static List<Example<Audio>> takesOf(List<Speaker> speakers, Predicate<Speaker> test) {
    return speakers.stream()
        .filter(test)
        .flatMap(s -> Clip.examples(s.clips(), clip -> true).stream())
        .toList();
  }

  private static void print(String protocol, Stream<Split<Audio>> splits) {
    double accuracy =
        splits
            .mapToDouble(
                split ->
                    split.accuracy(
                        Recognizers.words().train(split.train()).recognizeAll(split.queries())))
            .average()
            .orElse(Double.NaN);
    Markdown.row(protocol, Markdown.percent(1 - accuracy));
  }

  static void unknown(Data data) throws IOException {
    DoubleSummaryStatistics right = new DoubleSummaryStatistics();
    DoubleSummaryStatistics refused = new DoubleSummaryStatistics();
    for (Speaker speaker : Speaker.enrolled(data)) {
      List<String> known = Speaker.everyOther(speaker.labels(), speaker.number() % 2);
      WordRecognizer model = Recognizers.words().train(speaker.takes(known, 0, 5));
      for (Example<Audio> clip : speaker.takes(speaker.labels(), 5, 20)) {
        Recognition<Sequence> result = model.recognize(clip.input());
        if (known.contains(clip.label())) {
          right.accept(result.label().equals(Optional.of(clip.label())) ? 1 : 0);
        } else {
          refused.accept(result.outcome() == Outcome.UNKNOWN ? 1 : 0);
        }
      }
    }
    Markdown.head("Taught words recognised", "Other words refused");
    Markdown.row(Markdown.percent(right.getAverage()), Markdown.percent(refused.getAverage()));
  }
}
