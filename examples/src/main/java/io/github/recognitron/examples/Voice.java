package io.github.recognitron.examples;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Stands in for a microphone: a buzz whose one resonance moves through the given vowels. */
final class Voice {
  static final int RATE = 8000;

  private static final Map<Character, Integer> RESONANCES =
      Map.of('u', 350, 'o', 600, 'a', 1100, 'e', 1800, 'i', 2700);

  private final Random random = new Random(1);

  /** Says the vowels of the text, and pauses for any other character. */
  Utterance say(String text) {
    double pitch = random.nextDouble(110, 130);
    float[] samples = new float[text.length() * RATE];
    List<Segment> segments = new ArrayList<>();
    int end = 0;
    for (int i = 0; i < text.length(); i++) {
      int start = end;
      end += random.nextInt(RATE / 10, RATE / 7);
      Integer resonance = RESONANCES.get(text.charAt(i));
      segments.add(
          new Segment(
              (double) start / RATE,
              (double) end / RATE,
              resonance == null ? "pau" : text.substring(i, i + 1)));
      for (double hertz = pitch; resonance != null && hertz < RATE / 2.0; hertz += pitch) {
        double gain = 0.1 / (1 + Math.pow((hertz - resonance) / 120, 2));
        for (int t = start; t < end; t++) {
          samples[t] += (float) (gain * Math.sin(2 * Math.PI * hertz * t / RATE));
        }
      }
    }
    return new Utterance(Audio.of(Arrays.copyOf(samples, end), RATE), segments, text);
  }
}
