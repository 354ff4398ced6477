package io.github.recognitron.recall.segments;

import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/**
 * Numbers the start, middle and end of each label, and gives frames their states.
 *
 * @param labels in sorted order
 */
public record FrameStates(List<String> labels) {
  /** The states that each label has. */
  public static final int PER_LABEL = 3;

  /** The state of a frame that has no label. */
  public static final int UNLABELLED = -1;

  /** Far more than any language has phones. The order stage grows with its square. */
  static final int MOST_LABELS = 400;

  /** Checks the number of labels. */
  public FrameStates {
    Require.that(!labels.isEmpty(), "no labelled segment is as long as one frame");
    Require.that(
        labels.size() <= MOST_LABELS,
        "there are %d different labels, and the limit is %d",
        labels.size(),
        MOST_LABELS);
  }

  /** Takes the labels of the segments that hold a frame, at so many frames a second. */
  public static FrameStates of(Stream<Segment> segments, double rate) {
    return new FrameStates(
        segments
            .filter(segment -> frame(segment.end(), rate) > frame(segment.start(), rate))
            .map(Segment::label)
            .distinct()
            .sorted()
            .toList());
  }

  /** Returns the first frame that is centred at or after a time. */
  private static int frame(double seconds, double rate) {
    return (int) Math.ceil(seconds * rate - 1e-6);
  }

  /** Returns the number of a state's label. */
  public static int labelOf(int state) {
    return state / PER_LABEL;
  }

  /** Returns the number of states. */
  public int count() {
    return PER_LABEL * labels.size();
  }

  /** Returns a name for each state. */
  public List<String> names() {
    return labels.stream()
        .flatMap(label -> Stream.of(label + "/start", label + "/middle", label + "/end"))
        .toList();
  }

  /** Returns one more than the number of frames that each state has. */
  public double[] counts(int[] states) {
    double[] counts = new double[count()];
    Arrays.fill(counts, 1);
    Arrays.stream(states).filter(state -> state != UNLABELLED).forEach(state -> counts[state]++);
    return counts;
  }

  /** Returns each label's share of the evidence for the states. */
  static double[] shares(double[] evidence) {
    double[] shares = new double[evidence.length / PER_LABEL];
    for (int state = 0; state < evidence.length; state++) {
      shares[labelOf(state)] += evidence[state];
    }
    return MathArrays.normalizeArray(shares, 1);
  }

  /** Moves the borders between each segment's three states to where the scores put them. */
  public static void realign(int[] states, List<Scores> scores) {
    for (int from = 0, to = 1; from < states.length; from = to++) {
      while (to < states.length
          && states[to] >= states[to - 1]
          && Math.floorDiv(states[to], PER_LABEL) == Math.floorDiv(states[from], PER_LABEL)) {
        to++;
      }
      if (states[from] != UNLABELLED && to - from > PER_LABEL) {
        realign(states, scores, from, to);
      }
    }
  }

  private static void realign(int[] states, List<Scores> scores, int from, int to) {
    int start = states[from] / PER_LABEL * PER_LABEL;
    // Against the middle state throughout, each border gains a running sum of its own.
    double[] early = new double[to - from + 1];
    double[] late = new double[to - from + 1];
    for (int n = 0; n < to - from; n++) {
      early[n + 1] =
          early[n] + scores.get(from + n).get(start) - scores.get(from + n).get(start + 1);
      late[n + 1] =
          late[n] + scores.get(to - 1 - n).get(start + 2) - scores.get(to - 1 - n).get(start + 1);
    }
    int head = 1;
    int tail = 1;
    for (int shortHead = 1, longTail = to - from - 2; longTail > 0; longTail--) {
      int longest = to - from - 1 - longTail;
      shortHead = early[longest] > early[shortHead] ? longest : shortHead;
      if (early[shortHead] + late[longTail] > early[head] + late[tail]) {
        head = shortHead;
        tail = longTail;
      }
    }
    Arrays.fill(states, from, from + head, start);
    Arrays.fill(states, from + head, to - tail, start + 1);
    Arrays.fill(states, to - tail, to, start + 2);
  }

  /**
   * Returns the state of each frame, cutting every segment into equal thirds.
   *
   * @param rate the frames in a second; frame 0 is centred on time 0
   * @param edge the most frames that a start or an end may have, so that the rest is middle
   */
  public int[] ofFrames(List<Segment> segments, int frames, double rate, int edge) {
    int[] states = new int[frames];
    Arrays.fill(states, UNLABELLED);
    for (Segment segment : segments) {
      int label = Collections.binarySearch(labels, segment.label());
      int from = Math.max(0, frame(segment.start(), rate));
      int to = Math.min(frames, frame(segment.end(), rate));
      for (int t = from; t < to && label >= 0; t++) {
        int third = (int) (PER_LABEL * (t - from + 0.5) / (to - from));
        states[t] = PER_LABEL * label + (Math.min(t - from, to - 1 - t) < edge ? third : 1);
      }
    }
    return states;
  }
}
