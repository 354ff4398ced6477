package io.github.recognitron.sdk;

import io.github.recognitron.core.Require;
import io.github.recognitron.core.Segment;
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
