package io.github.recognitron.sdk;

import io.github.recognitron.core.Moments;
import io.github.recognitron.core.Require;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.operators.audio.FrameCutter;
import java.util.Arrays;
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
  private static final int LONGEST_SECONDS = 30;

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
    double least = SLIGHT * Arrays.stream(levels).filter(level -> level >= threshold).sum();
    int from = frames.length;
    int to = 0;
    for (int start = 0, end; start < levels.length; start = end) {
      end = start + 1;
      if (levels[start] >= threshold) {
        double power = 0;
        for (int t = start; t < Math.min(levels.length, end + PAUSE); t++) {
          end = levels[t] >= threshold ? t + 1 : end;
          power += levels[t] >= threshold ? levels[t] : 0;
        }
        if (power >= Math.min(least, peak)) {
          from = Math.min(from, Math.max(0, start - 1));
          to = Math.min(frames.length, end + 1);
        }
      }
    }
    Require.that(
        to - from <= LONGEST_SECONDS * FrameCutter.FRAMES_PER_SECOND,
        "the sound lasts %d s, and the limit for one word is %d s; to find words in a long recording, spot them",
        (to - from) / FrameCutter.FRAMES_PER_SECOND,
        LONGEST_SECONDS);
    return cleaned(Arrays.copyOfRange(frames, from, to), noise);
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
