package io.github.recognitron.operators.audio;

/** One frame's candidates for its pitch. Candidate 0 stands for no pitch at all. */
final class PitchFrame {
  static final int CANDIDATES = 8;

  final double[] semitones = new double[CANDIDATES];
  final double[] strengths = new double[CANDIDATES];

  /** For each candidate, the one before it on the best path that leads there. */
  final int[] previous = new int[CANDIDATES];

  int count;
  double level;
  double peakDecibels;

  /** Adds a candidate, in place of the weakest if there is no room. */
  void offer(double pitch, double strength) {
    int slot = count;
    if (count < CANDIDATES) {
      count++;
    } else {
      slot = 1;
      for (int k = 2; k < count; k++) {
        slot = strengths[k] < strengths[slot] ? k : slot;
      }
      if (strength <= strengths[slot]) {
        return;
      }
    }
    semitones[slot] = pitch;
    strengths[slot] = strength;
  }
}
