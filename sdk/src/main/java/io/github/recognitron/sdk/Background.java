package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * What a spotter has learned from audio without keywords: the sounds in it that came nearest to
 * being taken for one.
 *
 * @param allowed how many of them may set off an alarm, at the rate that the user aims at
 */
record Background(List<Sequence> sounds, double allowed, List<String> notes) {
  static final Background NONE = new Background(List.of(), Double.POSITIVE_INFINITY, List.of());

  static final Background DROPPED =
      new Background(
          List.of(),
          Double.POSITIVE_INFINITY,
          List.of("the background was dropped, as it may hold the new word; give it again"));

  private static final int MOST_SOUNDS = 150;

  /** Shorter background than this cannot show whether the goal is met. */
  private static final double FEWEST_ALARMS_SHOWN = 1;

  private record Heard(Sequence sound, double cost) {}

  static Background hear(WordRecognizer model, Audio audio, double alarmsPerHour, Job job) {
    PriorityQueue<Heard> nearest =
        new PriorityQueue<>(Comparator.comparingDouble(Heard::cost).reversed());
    Job.Step step = job.begin("listening to the background", audio.length());
    WordSpotter spotter =
        new WordSpotter(
            model,
            audio.rate(),
            event -> {},
            (sound, cost) -> {
              nearest.add(new Heard(sound, cost));
              if (nearest.size() > MOST_SOUNDS) {
                nearest.remove();
              }
            });
    for (int from = 0; from < audio.length(); from += audio.rate()) {
      float[] second = audio.samples(from, Math.min(audio.length(), from + audio.rate()));
      spotter.accept(second);
      step.advance(second.length);
    }
    spotter.flush();
    double allowed =
        Double.isInfinite(alarmsPerHour) ? alarmsPerHour : alarmsPerHour * audio.seconds() / 3600;
    return new Background(
        nearest.stream().sorted(Comparator.comparingDouble(Heard::cost)).map(Heard::sound).toList(),
        allowed,
        allowed >= FEWEST_ALARMS_SHOWN
            ? List.of()
            : List.of(
                "the background is too short to show so few false alarms; that takes "
                    + Math.round(Math.ceil(60 / alarmsPerHour))
                    + " minutes"));
  }

  /** Returns the score that no more than the allowed number of these alarms reach. */
  double threshold(List<Double> alarms) {
    double[] scores = alarms.stream().mapToDouble(score -> score).sorted().toArray();
    return allowed >= scores.length ? 0 : Math.nextUp(scores[scores.length - 1 - (int) allowed]);
  }

  void save(PartWriter out) {
    out.writeList(sounds).writeDouble(allowed).writeList(notes);
  }

  static Background read(PartReader in) {
    Background background =
        new Background(in.readList(Sequence.class), in.readDouble(), in.readList(String.class));
    Require.that(background.allowed() >= 0, "the false alarms allowed cannot be negative");
    return background;
  }
}
