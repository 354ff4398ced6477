package io.github.recognitron.operators.audio;

import java.util.Arrays;
import java.util.function.DoubleConsumer;

/** Picks one candidate in each frame by Viterbi's search, with a fixed delay and flat memory. */
final class PitchPath {
  /** A frame is judged quiet against the sound up to so many frames after it. */
  private static final int AHEAD = 60;

  /** A frame's candidate is settled so many frames after it was scored. */
  private static final int LAG = 40;

  private static final double VOICING = 0.5;

  /** Below this share of the recent top level, a frame leans towards having no pitch. */
  private static final double QUIET = 0.05;

  /** The top level halves in seven seconds, so that one bang does not deafen the stream. */
  private static final double FADING = 0.999;

  private static final double ONSET_COST = 0.2;
  private static final double LEAP_COST_PER_SEMITONE = 0.05;

  private final Contour contour;
  private final DoubleConsumer sink;
  private final PitchFrame[] ring = new PitchFrame[AHEAD + LAG + 2];
  private double[] gains = new double[PitchFrame.CANDIDATES];
  private double[] nextGains = new double[PitchFrame.CANDIDATES];
  private double topLevel;
  private long analysed;
  private long scored;
  private long settled;

  PitchPath(Contour contour, DoubleConsumer sink) {
    this.contour = contour;
    this.sink = sink;
    Arrays.setAll(ring, i -> new PitchFrame());
  }

  /** Lends the frame to fill before {@link #advance}. */
  PitchFrame next() {
    return frame(analysed);
  }

  void advance() {
    topLevel = Math.max(FADING * topLevel, frame(analysed++).level);
    if (analysed - scored > AHEAD) {
      score();
    }
  }

  void flush() {
    while (scored < analysed) {
      score();
    }
    while (settled < scored) {
      settle();
    }
    topLevel = 0;
    analysed = 0;
    scored = 0;
    settled = 0;
  }

  private void score() {
    PitchFrame now = frame(scored);
    now.strengths[0] =
        VOICING + (now.level < QUIET * topLevel ? 1 - now.level / (QUIET * topLevel) : 0);
    for (int k = 0; k < now.count; k++) {
      nextGains[k] = now.strengths[k] + (scored == 0 ? 0 : bestWayTo(now, k, frame(scored - 1)));
    }
    double[] spare = gains;
    gains = nextGains;
    nextGains = spare;
    if (++scored - settled > LAG) {
      settle();
    }
  }

  /** Gains are kept relative to the unvoiced path's, so that they stay small in a long stream. */
  private double bestWayTo(PitchFrame now, int k, PitchFrame before) {
    double best = Double.NEGATIVE_INFINITY;
    for (int j = 0; j < before.count; j++) {
      double cost =
          j > 0 && k > 0
              ? LEAP_COST_PER_SEMITONE * Math.abs(now.semitones[k] - before.semitones[j])
              : j == k ? 0 : ONSET_COST;
      if (gains[j] - cost > best) {
        best = gains[j] - cost;
        now.previous[k] = j;
      }
    }
    return best - gains[0];
  }

  private void settle() {
    int k = 0;
    for (int j = 1; j < frame(scored - 1).count; j++) {
      k = gains[j] > gains[k] ? j : k;
    }
    for (long t = scored - 1; t > settled; t--) {
      k = frame(t).previous[k];
    }
    PitchFrame frame = frame(settled++);
    sink.accept(
        k == 0 ? Double.NaN : contour == Contour.PITCH ? frame.semitones[k] : frame.peakDecibels);
  }

  private PitchFrame frame(long index) {
    return ring[(int) (index % ring.length)];
  }
}
