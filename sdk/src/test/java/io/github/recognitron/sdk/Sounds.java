package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Synthetic speech: each letter is a vowel-like sound with its own two resonances. */
final class Sounds {
  static final String LETTERS = "aeiou";
  private static final double[][] RESONANCES = {
    {750, 1200}, {500, 1900}, {300, 2500}, {480, 850}, {300, 1400}
  };

  private Sounds() {}

  /** Says the letters, with a pause for each space, at a pitch and pace that the seed picks. */
  static Utterance say(String text, int rate, long seed) {
    Random random = new Random(seed);
    double pitch = random.nextDouble(110, 130);
    List<Segment> segments = new ArrayList<>();
    double end = 0;
    for (String letter : text.chars().mapToObj(Character::toString).toList()) {
      double start = end;
      end += random.nextDouble(0.09, 0.15);
      segments.add(new Segment(start, end, letter.isBlank() ? "pau" : letter));
    }
    float[] samples = new float[(int) (end * rate)];
    for (int s = 0; s < segments.size(); s++) {
      int letter = LETTERS.indexOf(text.charAt(s));
      int from = (int) (segments.get(s).start() * rate);
      int to = (int) (segments.get(s).end() * rate);
      for (double hertz = pitch; hertz < 3800 && letter >= 0; hertz += pitch) {
        double gain = 0;
        for (double resonance : RESONANCES[letter]) {
          gain += 20 / hertz / (1 + Math.pow((hertz - resonance) / 90, 2));
        }
        for (int i = from; i < to; i++) {
          samples[i] += (float) (gain * Math.sin(2 * Math.PI * hertz * i / rate + hertz * hertz));
        }
      }
    }
    for (int i = 0; i < samples.length; i++) {
      samples[i] += (float) (1e-4 * random.nextGaussian());
    }
    return new Utterance(Audio.of(samples, rate), segments, text);
  }

  /** Returns the audio at another loudness, with digital silence on both sides. */
  static Audio padded(Audio audio, double gain, double seconds) {
    int padding = (int) (seconds * audio.rate());
    float[] source = audio.samples();
    float[] samples = new float[source.length + 2 * padding];
    for (int i = 0; i < source.length; i++) {
      samples[padding + i] = (float) (gain * source[i]);
    }
    return Audio.of(samples, audio.rate());
  }
}
