package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.recall.Recall;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PhonemeRecognizerTest {
  private static final List<Utterance> SPEECH =
      List.of(
          Sounds.say(" aeiou uoiea aiueo ", 8000, 1),
          Sounds.say(" oaeui ieauo eoiau ", 8000, 2),
          Sounds.say(" uaoei iouae euoai ", 8000, 3));
  private static final Utterance NEW = Sounds.say(" iaoue ", 8000, 4);
  private static final PhonemeRecognizer MODEL =
      Recognizers.phonemes().train(SPEECH, Job.defaults().withThreads(8));

  private static String spelt(Audio audio) {
    return MODEL.recognize(audio).stream()
        .map(ScoredSegment::label)
        .collect(Collectors.joining(" "));
  }

  @Test
  void findsThePhonesAndTheirTimes() {
    List<ScoredSegment> found = MODEL.recognize(NEW.audio());

    assertThat(spelt(NEW.audio())).isEqualTo("pau i a o u e pau");
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i).end()).isCloseTo(NEW.segments().get(i).end(), within(0.021));
      assertThat(found.get(i).probability()).isBetween(0.5, 1.0);
    }
  }

  @Test
  void loudnessSilenceAndRateDoNotMatter() {
    assertThat(spelt(Sounds.padded(NEW.audio(), 0.01, 2))).isEqualTo("pau i a o u e pau");
    assertThat(spelt(Sounds.say(" iaoue ", 44_100, 4).audio())).isEqualTo("pau i a o u e pau");
    assertThat(spelt(Audio.of(new float[4000], 8000))).isEqualTo("pau");
    assertThat(MODEL.recognize(Audio.of(new float[0], 8000))).isEmpty();
    assertThat(MODEL.recognize(Audio.of(new float[] {1}, 8000))).hasSize(1);
  }

  @Test
  void audioLongerThanABlockIsRecognisedThroughout() {
    Utterance lengthy = Sounds.say(" iaoue".repeat(32), 8000, 5);

    assertThat(lengthy.audio().seconds()).isGreaterThan(21);
    assertThat(
            SegmentErrors.of(
                    ScoredSegment.segments(MODEL.recognize(lengthy.audio())), lengthy.segments())
                .labelError())
        .isLessThan(0.02);
  }

  @Test
  void probabilitiesSayHowOftenASegmentIsRightInNewSpeech() {
    // Half of the time an "a" is labelled "e" and the reverse, so no net can be sure of either.
    Random coin = new Random(0);
    List<Utterance> muddled =
        IntStream.range(0, 24)
            .mapToObj(seed -> muddled(Sounds.say(" aeiaoeuae ", 8000, seed), coin))
            .toList();
    PhonemeRecognizer model = Recognizers.phonemes().train(muddled.subList(0, 8));
    double[] claimed = new double[2];
    double[] right = new double[2];
    double[] seconds = new double[2];
    for (Utterance speech : muddled.subList(8, 24)) {
      List<ScoredSegment> found = model.recognize(speech.audio());
      SegmentErrors.forEachOverlap(
          ScoredSegment.segments(found),
          speech.segments(),
          (at, truth, start, end) -> {
            int group = found.get(at).label().matches("[ae]") ? 0 : 1;
            seconds[group] += end - start;
            claimed[group] += (end - start) * found.get(at).probability();
            right[group] += found.get(at).label().equals(truth.label()) ? end - start : 0;
          });
    }
    assertThat(right[0] / seconds[0]).isLessThan(0.6);
    assertThat(claimed[0] / seconds[0]).isCloseTo(right[0] / seconds[0], within(0.1));
    assertThat(claimed[1] / seconds[1]).isCloseTo(right[1] / seconds[1], within(0.1));
  }

  private static Utterance muddled(Utterance speech, Random coin) {
    UnaryOperator<String> muddle = l -> !l.matches("[ae]") ? l : coin.nextBoolean() ? "a" : "e";
    return new Utterance(
        speech.audio(),
        speech.segments().stream()
            .map(s -> new Segment(s.start(), s.end(), muddle.apply(s.label())))
            .toList(),
        speech.name());
  }

  @TestFactory
  Stream<DynamicTest> bothStagesMeetTheAxioms() {
    List<float[]> frames = MODEL.encode(NEW.audio()).subList(10, 40);
    List<float[]> contexts =
        MODEL.recallInContext(MODEL.frameEngine().recallAll(frames)).stream()
            .map(Recall::model)
            .toList();
    return Stream.concat(
        Models.axioms(MODEL.frameEngine(), frames).tests(),
        Models.axioms(MODEL.contextEngine(), contexts).tests());
  }

  @Test
  void oneThreadGivesTheSameModelAsEight() {
    PhonemeRecognizer alone = Recognizers.phonemes().train(SPEECH, Job.defaults().withThreads(1));

    assertThat(Arrays.mismatch(Models.bytes(alone), Models.bytes(MODEL))).isEqualTo(-1);
  }

  @Test
  void survivesAModelFile() throws IOException {
    assertThat(Models.reloaded(MODEL, PhonemeRecognizer.class).recognize(NEW.audio()))
        .isEqualTo(MODEL.recognize(NEW.audio()));
  }

  @Test
  void learnsFromOneFrameOfOnePhone() {
    Utterance scrap = new Utterance(NEW.audio(), List.of(new Segment(0.2, 0.21, "x")), "scrap");

    assertThat(Recognizers.phonemes().train(List.of(scrap)).recognize(NEW.audio()))
        .singleElement()
        .returns("x", ScoredSegment::label);
  }

  @Test
  void trainingCanBeCancelled() {
    AtomicBoolean started = new AtomicBoolean();
    Job job =
        Job.defaults()
            .withProgress((step, done, total) -> started.set(done > 0))
            .withCancellation(started::get);

    assertThatThrownBy(() -> Recognizers.phonemes().train(SPEECH, job))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void countsErrorsWithoutPausesOrRepeats() {
    List<Segment> truth =
        List.of(
            new Segment(0, 0.1, "pau"),
            new Segment(0.1, 0.2, "a"),
            new Segment(0.2, 0.3, "a"),
            new Segment(0.3, 0.4, "b"));
    List<ScoredSegment> found =
        List.of(
            new ScoredSegment(0, 0.25, "a", 1),
            new ScoredSegment(0.25, 0.3, "c", 1),
            new ScoredSegment(0.3, 0.4, "b", 1));

    assertThat(SegmentErrors.of(ScoredSegment.segments(found), truth))
        .isEqualTo(new SegmentErrors(1, 2, 15, 40));
  }
}
