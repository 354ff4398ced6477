package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Tables for spotting three keywords, each taught by three takes of one speaker. */
final class SpottingTables {
  private static final int TAKES = 3;

  private SpottingTables() {}

  static void spotting(Data data) throws IOException {
    List<Speaker> speakers = Speaker.enrolled(data);
    List<WordRecognizer> models =
        speakers.stream()
            .map(s -> taught(s).withBackground(otherWords(s), Job.defaults()))
            .toList();
    Markdown.head("Speech over noise", "Keywords found", "Events that are right", "F1");
    for (int decibels : new int[] {30, 10}) {
      Score score = score(data, speakers, models, decibels);
      Markdown.row(
          decibels + " dB",
          score.found(),
          Markdown.percent((double) score.hits / score.events),
          Markdown.rounded(2.0 * score.hits / (score.events + score.keywords)));
    }
  }

  /** A deaf spotter raises no alarms, so each line also gives the keywords that are still found. */
  static void falseAlarms(Data data) throws IOException {
    List<Speaker> speakers = Speaker.enrolled(data);
    Audio background = data.speech("phonemes/train");
    List<Audio> streams = List.of(data.speech("phonemes/test"), data.speech("sentences"));
    List<WordRecognizer> plain = speakers.stream().map(SpottingTables::taught).toList();
    Map<String, UnaryOperator<WordRecognizer>> settings = new LinkedHashMap<>();
    settings.put("None", model -> model);
    settings.put(
        "phonemes/train, " + minutes(background),
        model -> model.withBackground(background, Job.defaults()));
    for (int goal : new int[] {30, 6}) {
      settings.put(
          "The same, aiming at " + goal + " an hour",
          model -> model.withBackground(background, goal, Job.defaults()));
    }
    Markdown.head(
        "Background",
        "An hour on phonemes/test, " + minutes(streams.get(0)),
        "An hour on sentences, " + minutes(streams.get(1)),
        "Keywords found at 30 dB");
    for (Map.Entry<String, UnaryOperator<WordRecognizer>> setting : settings.entrySet()) {
      List<WordRecognizer> models = plain.stream().map(setting.getValue()).toList();
      Markdown.row(
          setting.getKey(),
          alarms(models, streams.get(0)),
          alarms(models, streams.get(1)),
          score(data, speakers, models, 30).found());
    }
  }

  private static String alarms(List<WordRecognizer> models, Audio stream) {
    List<Integer> counts =
        Job.defaults().map(models.size(), k -> models.get(k).spot(stream).size());
    double mean = counts.stream().mapToInt(count -> count).average().orElse(Double.NaN);
    return Markdown.rounded(mean * 3600 / stream.seconds()) + ", from the counts " + counts;
  }

  private static String minutes(Audio audio) {
    return Markdown.rounded(audio.seconds() / 60) + " min";
  }

  private static Score score(
      Data data, List<Speaker> speakers, List<WordRecognizer> models, int decibels)
      throws IOException {
    Audio noise = AudioFiles.read(data.path("noise/washing_machine.wav"));
    Score score = new Score(0, 0, 0);
    for (Speaker speaker : speakers) {
      Mix mix = Mix.of(speaker.takes(speaker.labels(), TAKES, 15), speaker.number());
      List<Event> events = models.get(speaker.number()).spot(mix.over(noise, decibels));
      score =
          new Score(
              score.hits + mix.hits(events),
              score.events + events.size(),
              score.keywords + mix.count(speaker.keywords()));
    }
    return score;
  }

  private static WordRecognizer taught(Speaker speaker) {
    return Recognizers.words().train(speaker.takes(speaker.keywords(), 0, TAKES));
  }

  /** Returns half of the words that are not keywords, so that the rest are new in the stream. */
  private static Audio otherWords(Speaker speaker) {
    List<String> others = new ArrayList<>(speaker.labels());
    others.removeAll(speaker.keywords());
    return Mix.of(speaker.takes(Speaker.everyOther(others, 0), 0, TAKES), speaker.number()).audio();
  }

  private record Score(long hits, long events, long keywords) {
    String found() {
      return Markdown.percent((double) hits / keywords);
    }
  }
}
