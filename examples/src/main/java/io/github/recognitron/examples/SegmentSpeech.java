package io.github.recognitron.examples;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.sdk.PhonemeRecognizer;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.ScoredSegment;
import java.util.List;
import java.util.stream.Stream;

/** Learns phones from a few labelled utterances, and cuts a new one into timed segments. */
public final class SegmentSpeech {
  private SegmentSpeech() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Voice voice = new Voice();
    List<Utterance> utterances =
        Stream.of(" aeiou uoiea ", " oaeui ieauo ", " uaoei iouae ").map(voice::say).toList();
    Audio speech = voice.say(" iaou ").audio();

    PhonemeRecognizer phonemes = Recognizers.phonemes().train(utterances);
    for (ScoredSegment segment : phonemes.recognize(speech)) {
      System.out.println(segment.label() + " from " + segment.start() + " s");
    }
  }
}
