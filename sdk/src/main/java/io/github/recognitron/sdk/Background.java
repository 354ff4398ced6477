package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.speech.WordEncoder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * What a word spotter was told of the stream that it will hear.
 *
 * @param sounds the takes of those stretches of some keyword-free audio that came nearest to one
 * @param seconds how long all of that audio lasted
 * @param alarmsPerHour the rate of false alarms to aim at, or infinity if none was asked for
 */
record Background(List<Sequence> sounds, double seconds, double alarmsPerHour, List<String> notes) {
  static final Background NONE = new Background(List.of(), 0, Double.POSITIVE_INFINITY, List.of());

  private static final int MOST_SOUNDS = 150;
  private static final double LEAST_SCORE = 1e-6;

  /** The audio is kept in tenths of a second, with a few on each side of a sound. */
  private static final int TICKS = 10;

  private static final int MARGIN = 3;
  private static final int LONGEST = 20 * TICKS;

  Background {
    Require.that(
        alarmsPerHour > 0, "the false alarms an hour must be positive, not %s", alarmsPerHour);
  }

  Background aimingAt(double perHour) {
    return new Background(sounds, seconds, perHour, notes);
  }

  /** Forgets the sounds, one of which may be a word now. */
  Background dropped() {
    String note = "the background was dropped, as it may hold the new word; give it again";
    return sounds.isEmpty() ? this : new Background(List.of(), 0, alarmsPerHour, List.of(note));
  }

  /** Keeps the sounds that a model comes nearest to spotting, in place of any others. */
  Background hearing(Audio audio, WordRecognizer model, Job job) {
    PriorityQueue<Event> nearest = new PriorityQueue<>(Comparator.comparingDouble(Event::score));
    Spotter.Listener keeper =
        event -> {
          nearest.add(event);
          if (nearest.size() > MOST_SOUNDS) {
            nearest.remove();
          }
        };
    model.keywords(job);
    Job.Step step = job.begin("listening to the background", audio.length());
    model.spotter(audio.rate(), LEAST_SCORE, keeper).acceptAll(audio, step::advance);
    BitSet kept = new BitSet();
    for (Event event : nearest) {
      kept.set(
          Math.max(0, (int) (event.start() * TICKS) - MARGIN),
          (int) (event.end() * TICKS) + MARGIN);
    }
    List<Sequence> takes = new ArrayList<>();
    for (int from = kept.nextSetBit(0), to; from >= 0; from = kept.nextSetBit(to)) {
      to = Math.min(from + LONGEST, kept.nextClearBit(from));
      float[] samples = audio.samples(sample(audio, from), sample(audio, to));
      takes.add(model.wordEncoder().take(Audio.of(samples, audio.rate())));
    }
    takes.removeIf(take -> take.length() == 0);
    return new Background(takes, audio.seconds(), alarmsPerHour, List.of());
  }

  private static int sample(Audio audio, int tick) {
    return (int) Math.min(audio.length(), (long) tick * audio.rate() / TICKS);
  }

  /** Returns the frames of all the sounds end to end, each as it is and then in noise. */
  Sequence frames(WordEncoder encoder) {
    List<float[]> parts = new ArrayList<>();
    for (Sequence take : sounds) {
      parts.add(encoder.encodeWhole(take).toArray());
      parts.add(encoder.encodeInNoises(take, 1, parts.size()).get(1).toArray());
    }
    FloatBuffer all = FloatBuffer.allocate(parts.stream().mapToInt(part -> part.length).sum());
    parts.forEach(all::put);
    return Sequence.interleaved(all.array(), WordEncoder.CHANNELS);
  }

  void save(PartWriter out) {
    out.writeList(sounds).writeDouble(seconds).writeDouble(alarmsPerHour).writeList(notes);
  }

  static Background read(PartReader in) {
    return new Background(
        in.readList(Sequence.class), in.readDouble(), in.readDouble(), in.readList(String.class));
  }
}
