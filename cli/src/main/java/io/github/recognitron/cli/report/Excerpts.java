package io.github.recognitron.cli.report;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Segment;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.ArrayList;
import java.util.List;

/** Draws and plays the sound of words: the first events of a stream, or where a clip was cut. */
public final class Excerpts {
  private static final int LONGEST_SECONDS = 8;
  private static final double MARGIN = 0.3;

  /** No further event is kept once those before it hold so many samples. */
  private static final int ROOM = 1_000_000;

  private final int rate;
  private final float[] recent;
  private final List<Excerpt> kept = new ArrayList<>();
  private long heard;
  private int size;

  private record Excerpt(Event event, double from, Audio audio) {}

  Excerpts(int rate) {
    this.rate = rate;
    recent = new float[LONGEST_SECONDS * rate];
  }

  /** Adds a clip to its result, if that was drawn, with the part that was taken for the word. */
  public static void clip(Report report, Audio audio, Segment word) {
    double from = Math.max(0, word.start() - 1);
    double to = Math.min(audio.seconds(), Math.min(word.end() + 1, from + LONGEST_SECONDS));
    Audio shown =
        Audio.of(
            audio.samples((int) (from * audio.rate()), (int) (to * audio.rate())), audio.rate());
    if (shown.length() > 0) {
      report.add(
          Blocks.subheading("The sound, and where it was cut"),
          new Spectrogram(audio, from, to).with(tier("cut", List.of(word), 0, Chart.ORANGE)),
          Wave.player(shown));
    }
  }

  void hear(float[] samples, int count) {
    for (int i = 0; i < count; i++) {
      recent[(int) (heard++ % recent.length)] = Float.isFinite(samples[i]) ? samples[i] : 0;
    }
  }

  void keep(Event event) {
    long from =
        Math.max(Math.max(0, heard - recent.length), (long) ((event.start() - MARGIN) * rate));
    long to = Math.min(heard, (long) ((event.end() + MARGIN) * rate));
    if (size < ROOM && to > from) {
      float[] samples = new float[(int) (to - from)];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = recent[(int) ((from + i) % recent.length)];
      }
      size += samples.length;
      kept.add(new Excerpt(event, (double) from / rate, Audio.of(samples, rate)));
    }
  }

  Html draw(List<Segment> truth, long events) {
    return kept.isEmpty()
        ? Html.NOTHING
        : Html.join(
            Blocks.heading("The sound of each event"),
            Blocks.onlyFirst(kept.size(), events, "events"),
            kept.stream().map(excerpt -> draw(excerpt, truth)).toList());
  }

  private static Html draw(Excerpt excerpt, List<Segment> truth) {
    Event event = excerpt.event();
    List<Tier> tiers = new ArrayList<>();
    Segment spotted = new Segment(event.start(), event.end(), event.label());
    tiers.add(tier("spotted", List.of(spotted), excerpt.from(), Chart.ORANGE));
    if (!truth.isEmpty()) {
      tiers.add(tier("truth", truth, excerpt.from(), Chart.BLUE));
    }
    return Html.join(
        Blocks.subheading(
            Blocks.shortened(event.label()) + ", from " + Blocks.seconds(excerpt.from())),
        new Spectrogram(excerpt.audio(), 0, excerpt.audio().seconds())
            .with(tiers.toArray(new Tier[0])),
        Wave.player(excerpt.audio()));
  }

  private static Tier tier(String name, List<Segment> segments, double from, String colour) {
    return new Tier(
        name,
        segments.stream()
            .filter(s -> s.end() > from)
            .map(
                s -> new ScoredSegment(Math.max(0, s.start() - from), s.end() - from, s.label(), 1))
            .toList(),
        segment -> colour);
  }
}
