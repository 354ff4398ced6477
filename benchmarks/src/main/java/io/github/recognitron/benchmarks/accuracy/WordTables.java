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
    List<Speaker> enrolled = Speaker.enrolled(data);
    Refusals own = new Refusals();
    Refusals heard = new Refusals();
    Refusals unheard = new Refusals();
    for (Speaker speaker : enrolled) {
      List<String> known = Speaker.everyOther(speaker.labels(), speaker.number() % 2);
      List<Example<Audio>> test = speaker.takes(speaker.labels(), 5, 20);
      own.add(Recognizers.words().train(speaker.takes(known, 0, 5)), test);
      List<Speaker> others = enrolled.stream().filter(other -> !other.equals(speaker)).toList();
      WordRecognizer many =
          Recognizers.words()
              .train(
                  others.stream().flatMap(other -> other.takes(known, 20, 40).stream()).toList());
      others.forEach(other -> heard.add(many, other.takes(other.labels(), 5, 8)));
      unheard.add(many, test);
    }
    Markdown.head("Taught by", "Tested on", "Taught words recognised", "Other words refused");
    own.print("5 takes of one speaker", "that speaker");
    heard.print("20 takes of each of the others", "those speakers");
    unheard.print("20 takes of each of the others", "a new speaker");
  }

  private static final class Refusals {
    private final DoubleSummaryStatistics right = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics refused = new DoubleSummaryStatistics();

    void add(WordRecognizer model, List<Example<Audio>> clips) {
      for (Example<Audio> clip : clips) {
        Recognition<Sequence> result = model.recognize(clip.input());
        if (model.labels().contains(clip.label())) {
          right.accept(result.label().equals(Optional.of(clip.label())) ? 1 : 0);
        } else {
          refused.accept(result.outcome() == Outcome.UNKNOWN ? 1 : 0);
        }
      }
    }

    void print(String taught, String tested) {
      Markdown.row(
          taught,
          tested,
          Markdown.percent(right.getAverage()),
          Markdown.percent(refused.getAverage()));
    }
  }
}
