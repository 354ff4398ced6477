package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;

/** Clips in random order, up to 0.3 s apart, and where each one lies. */
record Mix(Audio audio, List<Segment> spoken, double speechPower) {
  static Mix of(List<Example<Audio>> clips, long seed) {
    Random random = new Random(seed);
    List<Example<Audio>> order = new ArrayList<>(clips);
    Collections.shuffle(order, random);
    List<Audio> pieces = new ArrayList<>();
    List<Segment> spoken = new ArrayList<>();
    double time = 0;
    for (Example<Audio> clip : order) {
      Audio word = clip.input();
      Audio pause = Audio.of(new float[1 + random.nextInt(word.rate() * 3 / 10)], word.rate());
      spoken.add(new Segment(time, time + word.seconds(), clip.label()));
      Collections.addAll(pieces, word, pause);
      time += word.seconds() + pause.seconds();
    }
    return new Mix(
        Data.joined(pieces),
        spoken,
        power(Data.joined(clips.stream().map(Example::input).toList()).samples()));
  }

  /**
   * Returns the audio with a noise, whose rate is a multiple of its own, so far below the speech.
   */
  Audio over(Audio noise, double decibels) {
    Require.that(
        noise.rate() % audio.rate() == 0,
        "noise at %d Hz cannot be mixed at %d Hz",
        noise.rate(),
        audio.rate());
    int step = noise.rate() / audio.rate();
    float[] fine = noise.samples();
    float[] coarse = new float[fine.length / step];
    for (int i = 0; i < coarse.length * step; i++) {
      coarse[i / step] += fine[i];
    }
    float gain = (float) (Math.sqrt(speechPower / power(coarse)) * Math.pow(10, -decibels / 20));
    float[] samples = audio.samples();
    for (int i = 0; i < samples.length; i++) {
      samples[i] += gain * coarse[i % coarse.length];
    }
    return Audio.of(samples, audio.rate());
  }

  /** Counts the words that hold the middle of an event with their label, so never one twice. */
  long hits(List<Event> events) {
    return spoken.stream()
        .filter(word -> events.stream().anyMatch(event -> holds(word, event)))
        .count();
  }

  long count(List<String> words) {
    return spoken.stream().filter(word -> words.contains(word.label())).count();
  }

  private static boolean holds(Segment word, Event event) {
    double middle = (event.start() + event.end()) / 2;
    return word.label().equals(event.label()) && word.start() <= middle && middle <= word.end();
  }

  private static double power(float[] samples) {
    return DoubleStream.of(Vectors.widen(samples))
        .map(sample -> sample * sample)
        .average()
        .orElse(0);
  }
}
