package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The average of a word's takes, warped onto one another (Petitjean, Ketterlin and Gançarski, "A
 * global averaging method for dynamic time warping"). Its frames have unit length.
 */
record Template(Sequence frames, BiFunction<Sequence, Sequence, List<FramePair>> aligner) {
  private static final int ROUNDS = 3;
  private static final int STARTS = 4;

  /**
   * Averages from several takes of about the median length, and keeps the start that agrees most.
   */
  static Template of(
      List<Sequence> takes, BiFunction<Sequence, Sequence, List<FramePair>> aligner) {
    int median = medianLength(takes);
    List<Sequence> usual = new ArrayList<>(takes);
    usual.sort(Comparator.comparingInt(take -> Math.abs(take.length() - median)));
    float[] mean =
        usual.stream()
            .limit(STARTS)
            .map(start -> new Template(start, aligner).mean(takes))
            .max(Comparator.comparingDouble(each -> Rows.meanProduct(each, each)))
            .orElseThrow();
    int channels = takes.get(0).channels();
    for (int round = 1; round < ROUNDS; round++) {
      mean = new Template(unitFrames(mean, channels), aligner).mean(takes);
    }
    return new Template(unitFrames(mean, channels), aligner);
  }

  static int medianLength(List<Sequence> takes) {
    return takes.stream().mapToInt(Sequence::length).sorted().toArray()[(takes.size() - 1) / 2];
  }

  /** Returns, end to end, the mean of the other's frames that are paired with each of its own. */
  float[] warped(Sequence other) {
    return warped(other, aligner.apply(frames, other));
  }

  float[] warped(Sequence other, List<FramePair> path) {
    int channels = frames.channels();
    int[] partners = new int[frames.length()];
    path.forEach(pair -> partners[pair.first()]++);
    float[] values = new float[frames.length() * channels];
    float[] frame = new float[channels];
    for (FramePair pair : path) {
      other.copyFrame(pair.second(), frame, 0);
      float share = 1f / partners[pair.first()];
      for (int c = 0, at = pair.first() * channels; c < channels; c++) {
        values[at + c] += share * frame[c];
      }
    }
    return values;
  }

  private float[] mean(List<Sequence> takes) {
    return Separation.mean(takes.stream().map(this::warped).toList());
  }

  private static Sequence unitFrames(float[] values, int channels) {
    for (int from = 0; from < values.length; from += channels) {
      Rows.setLength(values, from, from + channels, 1);
    }
    return Sequence.interleaved(values, channels);
  }
}
