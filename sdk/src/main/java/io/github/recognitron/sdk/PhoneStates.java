package io.github.recognitron.sdk;

import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.audio.FrameCutter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Numbers the start, middle and end of each phone, and labels frames with them. */
record PhoneStates(List<String> phones) {
  static final int PER_PHONE = 3;
  static final int UNLABELLED = -1;

  /** Far more than any language has; beyond it, the labels are words or phones in context. */
  static final int MOST_PHONES = 400;

  PhoneStates {
    Require.that(!phones.isEmpty(), "no labelled segment is as long as one frame of 10 ms");
    Require.that(
        phones.size() <= MOST_PHONES,
        "there are %d different labels, and the limit is %d; are they phones?",
        phones.size(),
        MOST_PHONES);
  }

  static PhoneStates of(Stream<Segment> segments) {
    return new PhoneStates(
        segments
            .filter(segment -> frame(segment.end(), 1) > frame(segment.start(), 1))
            .map(Segment::label)
            .distinct()
            .sorted()
            .toList());
  }

  /** Returns the first frame that is centred at or after a time. */
  private static int frame(double seconds, double stretch) {
    return (int) Math.ceil(seconds * stretch * FrameCutter.FRAMES_PER_SECOND - 1e-6);
  }

  int count() {
    return PER_PHONE * phones.size();
  }

  /** Returns the phone's number, or a negative one if it has none. */
  int phone(String label) {
    return Collections.binarySearch(phones, label);
  }

  List<String> labels() {
    return phones.stream()
        .flatMap(phone -> Stream.of(phone + "/start", phone + "/middle", phone + "/end"))
        .toList();
  }

  /** Moves the borders between each segment's three states to where the scores put them. */
  static void realign(int[] states, List<Scores> scores) {
    for (int from = 0, to = 1; from < states.length; from = to++) {
      while (to < states.length
          && states[to] >= states[to - 1]
          && Math.floorDiv(states[to], PER_PHONE) == Math.floorDiv(states[from], PER_PHONE)) {
        to++;
      }
      if (states[from] != UNLABELLED && to - from > PER_PHONE) {
        realign(states, scores, from, to);
      }
    }
  }

  private static void realign(int[] states, List<Scores> scores, int from, int to) {
    int start = states[from] / PER_PHONE * PER_PHONE;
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

  /** Returns the state of each frame, cutting every segment into equal thirds. */
  int[] ofFrames(List<Segment> segments, int frames, double stretch) {
    int[] states = new int[frames];
    Arrays.fill(states, UNLABELLED);
    for (Segment segment : segments) {
      int phone = phone(segment.label());
      int from = frame(segment.start(), stretch);
      int to = Math.min(frames, frame(segment.end(), stretch));
      for (int t = from; t < to && phone >= 0; t++) {
        states[t] = PER_PHONE * phone + (int) (PER_PHONE * (t - from + 0.5) / (to - from));
      }
    }
    return states;
  }
}
