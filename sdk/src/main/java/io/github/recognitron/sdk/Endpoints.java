package io.github.recognitron.sdk;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.audio.FrameCutter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the word in a clip's band powers, and frees it of loudness and of steady noise. */
final class Endpoints {
  /** A word lasts while its power is above this share of its peak. */
  private static final double QUIET = 1e-4;

  /** Frames within this factor of the quietest ones are noise, if there are enough of them. */
  private static final double NOISE_SPREAD = 2.5;

  private static final int FEWEST_NOISE_FRAMES = 25;
  private static final int EDGE_FRAMES = 6;

  /** A sound that a pause of so many frames parts from the rest is dropped, if it is slight. */
  private static final int PAUSE = 25;

  private static final double SLIGHT = 0.03;
  private static final int LONGEST_CLICK = 5;
  private static final int LONGEST_SECONDS = 30;

  /** A very long clip that stays within this factor of its peak is only the room. */
  private static final double STEADY = 10;

  private Endpoints() {}

  /** Returns the word's frames, with a peak power of 1 a band; none if the clip is silent. */
  static Sequence word(float[][] frames, int bands) {
    double[] levels = Arrays.stream(frames).mapToDouble(Endpoints::level).toArray();
    double peak = Arrays.stream(levels).max().orElse(0);
    if (peak < Float.MIN_NORMAL) {
      return Sequence.interleaved(new float[0], bands);
    }
    float[] noise = noise(frames, levels, peak);
    double threshold = Math.max(QUIET * peak, NOISE_SPREAD * level(noise));
    List<Sound> sounds = sounds(levels, threshold);
    if (sounds.stream().anyMatch(sound -> sound.frames() > LONGEST_CLICK)) {
      sounds.removeIf(sound -> sound.frames() <= LONGEST_CLICK);
    }
    double least = SLIGHT * sounds.stream().mapToDouble(Sound::power).max().orElse(0);
    sounds.removeIf(sound -> sound.power() < least);
    int from = Math.max(0, sounds.get(0).start() - 1);
    int to = Math.min(frames.length, sounds.get(sounds.size() - 1).end() + 1);
    boolean tooLong = to - from > LONGEST_SECONDS * FrameCutter.FRAMES_PER_SECOND;
    if (tooLong
        && Arrays.stream(levels).filter(level -> level * STEADY > peak).count()
            > 0.9 * levels.length) {
      return Sequence.interleaved(new float[0], bands);
    }
    Require.that(
        !tooLong,
        "the sound lasts %d s, and the limit for one word is %d s; to find words in a long recording, spot them",
        (to - from) / FrameCutter.FRAMES_PER_SECOND,
        LONGEST_SECONDS);
    return cleaned(Arrays.copyOfRange(frames, from, to), noise);
  }

  /** A stretch between pauses, with the number and the power of its loud frames. */
  private record Sound(int start, int end, int frames, double power) {}

  private static List<Sound> sounds(double[] levels, double threshold) {
    List<Sound> sounds = new ArrayList<>();
    for (int t = 0; t < levels.length; t++) {
      if (levels[t] >= threshold) {
        boolean goesOn = !sounds.isEmpty() && t < sounds.get(sounds.size() - 1).end() + PAUSE;
        Sound before = goesOn ? sounds.remove(sounds.size() - 1) : new Sound(t, t, 0, 0);
        sounds.add(
            new Sound(before.start(), t + 1, before.frames() + 1, before.power() + levels[t]));
      }
    }
    return sounds;
  }

  /** Returns the frames less the noise, with a peak power of 1 a band. */
  static Sequence cleaned(float[][] frames, float[] noise) {
    float[][] clean = new float[frames.length][noise.length];
    double peak = Float.MIN_NORMAL;
    for (int t = 0; t < frames.length; t++) {
      for (int band = 0; band < noise.length; band++) {
        clean[t][band] = Math.max(0, frames[t][band] - noise[band]);
      }
      peak = Math.max(peak, loudness(clean[t]));
    }
    for (float[] frame : clean) {
      for (int band = 0; band < frame.length; band++) {
        frame[band] = (float) (frame[band] / peak);
      }
    }
    return Sequence.ofFrames(clean);
  }

  /** Returns the mean of the frames that hold only steady noise, or zeros if there are too few. */
  private static float[] noise(float[][] frames, double[] levels, double peak) {
    double[] sorted = Arrays.stream(levels).filter(level -> level > 0).sorted().toArray();
    double ceiling = NOISE_SPREAD * sorted[sorted.length / 10];
    Moments quiet = new Moments(frames[0].length);
    int[] noisy =
        IntStream.range(0, frames.length)
            .filter(t -> levels[t] > 0 && levels[t] <= ceiling)
            .toArray();
    // A long hiss within a word is steady too, so noise must surround the word or last very long.
    boolean surrounds =
        noisy.length >= FEWEST_NOISE_FRAMES
            && noisy[EDGE_FRAMES] <= 2 * EDGE_FRAMES
            && noisy[noisy.length - 1 - EDGE_FRAMES] >= frames.length - 1 - 2 * EDGE_FRAMES;
    // A sound that never rises well above its own quietest part is itself what was recorded.
    if ((surrounds || noisy.length >= 2 * FEWEST_NOISE_FRAMES)
        && peak > 2 * NOISE_SPREAD * ceiling) {
      Arrays.stream(noisy).forEach(t -> quiet.add(frames[t]));
    }
    return Vectors.narrow(quiet.means());
  }

  /**
   * Returns the mean power of a frame's bands with their tilt mostly undone, so that a hiss does
   * not outweigh a voice.
   */
  static double loudness(float[] frame) {
    double sum = 0;
    double weights = 0;
    for (int band = 0; band < frame.length; band++) {
      double weight = 1 / (1 + (double) band * band / 16);
      sum += weight * frame[band];
      weights += weight;
    }
    return sum / weights;
  }

  /** Returns the mean power of a frame's bands, in which faint hisses count. */
  static double level(float[] frame) {
    double sum = 0;
    for (float power : frame) {
      sum += power;
    }
    return sum / frame.length;
  }
}
