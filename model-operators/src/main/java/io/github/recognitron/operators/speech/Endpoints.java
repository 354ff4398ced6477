package io.github.recognitron.operators.speech;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Where a word lies in a clip: the run of frames with the most evidence of it. So a pause is
 * bridged only if enough follows it, and a distant click is left out.
 *
 * @param from the first frame
 * @param to the frame after the last
 */
record Endpoints(int from, int to) {
  /** A word lasts while its power is above this share of its peak. */
  private static final double QUIET = 1e-4;

  /** Frames within this factor of the quietest ones are noise. */
  private static final double NOISE_SPREAD = 2.5;

  /** A clip that stays within this factor of its peak is one steady sound. */
  private static final double STEADY = 10;

  private static final double SPEECH_BENEFIT = 0.2;
  private static final double QUIET_SPEECH = -0.4;
  private static final double QUIET_SOUND = -0.15;
  private static final int SHORTEST_SPEECH = 3;

  /** So many frames of band powers are kept on each side of a take, as the net hears them too. */
  private static final int CONTEXT = 30;

  private static final int LONGEST_SECONDS = 30;

  /** Finds the band powers that are left without the long silences around a sound, if any. */
  static Endpoints trimmed(float[][] powers) {
    double[] levels = levels(powers, 1);
    double least = threshold(levels);
    if (least < Float.MIN_NORMAL) {
      return new Endpoints(0, 0);
    }
    int longest = LONGEST_SECONDS * 100;
    double peak = peak(levels);
    if (levels.length <= longest) {
      least = QUIET * peak;
    } else if (Arrays.stream(levels).filter(level -> level * STEADY > peak).count()
        > 0.9 * levels.length) {
      return new Endpoints(0, 0);
    }
    int from = 0;
    int to = levels.length;
    while (levels[from] < least) {
      from++;
    }
    while (levels[to - 1] < least) {
      to--;
    }
    Require.that(
        to - from <= longest,
        "the sound lasts %d s, and the limit for one word is %d s; to find words in a long recording, spot them",
        (to - from) / 100,
        LONGEST_SECONDS);
    return new Endpoints(Math.max(0, from - CONTEXT), Math.min(powers.length, to + CONTEXT));
  }

  /** Finds the speech in a clip, or the sound if the net hears none. */
  static Endpoints ofSpeech(float[][] powers, float[][] frames) {
    double[] levels = levels(powers, NetInput.STRIDE);
    double quiet = QUIET * peak(levels);
    Endpoints run =
        bestRun(
            levels.length,
            t -> {
              double evidence = frames[t][Hearing.SPEECH] + SPEECH_BENEFIT;
              return levels[t] < quiet ? QUIET_SPEECH : Math.max(evidence, evidence / 2);
            });
    return run.to - run.from < SHORTEST_SPEECH ? ofSound(powers) : run;
  }

  /** Finds what stands out of the noise in a clip. */
  static Endpoints ofSound(float[][] powers) {
    double[] levels = levels(powers, NetInput.STRIDE);
    double least = threshold(levels);
    return bestRun(levels.length, t -> levels[t] < least ? QUIET_SOUND : 1);
  }

  /** Returns the share of a clip's power, above its noise, that lies where the net hears speech. */
  static double spokenShare(float[][] powers, float[][] frames) {
    double[] levels = levels(powers, NetInput.STRIDE);
    double noise = Arrays.stream(levels).sorted().toArray()[levels.length / 10];
    double spoken = 0;
    double all = Double.MIN_NORMAL;
    for (int t = 0; t < levels.length; t++) {
      double excess = Math.max(0, levels[t] - noise);
      spoken += frames[t][Hearing.SPEECH] > 0 ? excess : 0;
      all += excess;
    }
    return spoken / all;
  }

  private static Endpoints bestRun(int length, IntToDoubleFunction evidence) {
    Endpoints best = new Endpoints(0, 0);
    double most = 0;
    double sum = 0;
    for (int t = 0, from = 0; t < length; t++) {
      sum += evidence.applyAsDouble(t);
      if (sum <= 0) {
        sum = 0;
        from = t + 1;
      } else if (sum > most) {
        most = sum;
        best = new Endpoints(from, t + 1);
      }
    }
    return best;
  }

  /** Adds a frame on each side, as far as there are so many in all. */
  Endpoints widened(int length) {
    return new Endpoints(Math.max(0, from - 1), Math.min(length, to + 1));
  }

  private static double threshold(double[] levels) {
    double[] sorted = Arrays.stream(levels).filter(level -> level > 0).sorted().toArray();
    if (sorted.length == 0) {
      return 0;
    }
    // A click is not the peak.
    double peak = sorted[Math.max(0, sorted.length - 3)];
    return Math.max(
        QUIET * peak, Math.min(NOISE_SPREAD * sorted[sorted.length / 10], peak / STEADY));
  }

  private static double peak(double[] levels) {
    return Arrays.stream(levels).max().orElse(0);
  }

  /** Returns the summed power around every so many frames. */
  private static double[] levels(float[][] powers, int stride) {
    double[] levels = new double[(powers.length + stride - 1) / stride];
    for (int t = 0; t < powers.length; t++) {
      int nearest = Math.min(levels.length - 1, (t + stride / 2) / stride);
      for (float power : powers[t]) {
        levels[nearest] += power;
      }
    }
    return levels;
  }
}
