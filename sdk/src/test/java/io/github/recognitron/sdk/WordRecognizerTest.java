package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.operators.speech.SpeechNet;
import io.github.recognitron.operators.speech.SpeechStream;
import io.github.recognitron.operators.speech.WordEncoder;
import io.github.recognitron.recall.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class WordRecognizerTest {
  static final List<String> WORDS = List.of("aio", "eua", "oie");
  static final WordRecognizer MODEL =
      Recognizers.words().train(takes(WORDS, 3), Job.defaults().withThreads(8));

  static Audio say(String word, long seed) {
    return Sounds.say(word, 8000, seed).audio();
  }

  static List<Example<Audio>> takes(List<String> words, int count) {
    return words.stream()
        .flatMap(
            word ->
                IntStream.range(0, count)
                    .mapToObj(
                        take ->
                            new Example<>(say(word, word.hashCode() + take), word, word + take)))
        .toList();
  }

  static Audio noise(int samples, double deviation) {
    Random random = new Random(1);
    return Audio.of(
        Vectors.narrow(
            DoubleStream.generate(() -> deviation * random.nextGaussian())
                .limit(samples)
                .toArray()),
        8000);
  }

  @Test
  void recognisesNewTakesAtAnyLoudnessRateOrPadding() {
    for (String word : WORDS) {
      assertThat(MODEL.recognize(say(word, 1)).label()).contains(word);
      assertThat(MODEL.recognize(Sounds.padded(say(word, 2), 1e-3, 1)).label()).contains(word);
      assertThat(MODEL.recognize(say("    " + word + "    ", 3)).label()).contains(word);
      assertThat(MODEL.recognize(Sounds.say(word, 44_100, 4).audio()).label()).contains(word);
    }
    assertThatThrownBy(() -> MODEL.recognize(Audio.of(new float[100], 4000)))
        .hasMessageContaining("4000 Hz");
  }

  @Test
  void theSpotterLearnsOnNoMoreThreadsThanTheModelDid() {
    assertThat(MODEL.withRefusalRate(0.1).withFalseAlarms(2).lateJob().threads()).isEqualTo(8);
  }

  @Test
  void noiseSilenceAndUntaughtWordsAreUnknown() {
    for (Audio stranger :
        List.of(noise(4000, 0.1), noise(4000, 0), noise(0, 0), noise(1, 1), say("uoe", 1))) {
      Recognition<Sequence> result = MODEL.recognize(stranger);
      assertThat(result.outcome()).isEqualTo(Outcome.UNKNOWN);
      assertThat(result.explain().get(0)).startsWith("unknown: ");
    }
  }

  @Test
  void aDistantClickAndALongHissAreNotWords() {
    float[] clicked = Sounds.padded(say("aio", 1), 1, 1.5).samples();
    System.arraycopy(noise(40, 0.5).samples(), 0, clicked, clicked.length - 2000, 40);

    assertThat(MODEL.encode(Audio.of(clicked, 8000)).length()).isLessThan(30);
    assertThat(MODEL.recognize(Audio.of(clicked, 8000)).label()).contains("aio");
    assertThat(MODEL.recognize(noise(31 * 8000, 1e-3)).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void copiesOfTakesChangeNothing() {
    Audio clip = say("aio", 1);

    assertThat(MODEL.with(takes(WORDS, 3)).recognize(clip).recall().misfit())
        .isEqualTo(MODEL.recognize(clip).recall().misfit());
  }

  @Test
  void oneTakeOfOneWordIsEnough() {
    WordRecognizer model = Recognizers.words().train(takes(List.of("aio"), 1));

    assertThat(model.recognize(say("aio", 1)).label()).contains("aio");
    assertThat(model.recognize(say("eua", 1)).label()).isEmpty();
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    return Models.axioms(
            MODEL.engine(),
            Stream.of("aio", "uu", "eua", "oiea").map(w -> MODEL.encode(say(w, 9))).toList())
        .tests();
  }

  @Test
  void explainsByTheNearestTakesAndTheirAlignment() {
    Recognition<Sequence> result = MODEL.recognize(say("eua", 1));

    assertThat(result.nearest(3))
        .extracting(Match::name)
        .containsExactlyInAnyOrder("eua0", "eua1", "eua2");
    assertThat(result.nearest(1).get(0).alignment()).startsWith(new FramePair(0, 0));
    assertThat(result.explain())
        .anyMatch(line -> line.startsWith("stage 1 kept 'eua' and dropped"));
  }

  @Test
  void pointsOutAMislabelledTakeAndSplitsADuplicate() {
    List<Example<Audio>> takes = new ArrayList<>(takes(WORDS, 4));
    takes.add(new Example<>(say("eua", 77), "aio", "slip"));
    takes.add(new Example<>(takes.get(0).input(), "oie", "copy"));

    WordRecognizer model = Recognizers.words().train(takes);

    assertThat(model.notes())
        .contains("slip looks unlike the other examples of 'aio', and more like 'eua'");
    assertThat(model.notes()).anyMatch(note -> note.startsWith("aio0 ('aio') and copy ('oie')"));
    assertThat(model.recognize(takes.get(0).input()).probability()).isEqualTo(0.5);
  }

  @Test
  void aSilentTakeIsNamed() {
    assertThatThrownBy(
            () -> Recognizers.words().train(List.of(new Example<>(noise(800, 0), "a", "a/1.wav"))))
        .hasMessage("a/1.wav: the recording is silent");
  }

  @Test
  void aSavedModelCanBeEditedAndStaysAsItWas() throws IOException {
    WordRecognizer loaded = Models.reloaded(MODEL, WordRecognizer.class);

    WordRecognizer edited =
        loaded.with(takes(List.of("uoe", "aio"), 2)).withoutLabel("eua").withoutExample("oie0");

    assertThat(edited.examples())
        .isEqualTo(
            Map.of(
                "aio",
                List.of("aio0", "aio1", "aio2", "aio0 (2)", "aio1 (2)"),
                "oie",
                List.of("oie1", "oie2"),
                "uoe",
                List.of("uoe0", "uoe1")));
    assertThat(edited.recognize(say("uoe", 1)).label()).contains("uoe");
    assertThat(edited.recognize(say("eua", 1)).label()).isEmpty();
    assertThat(Arrays.mismatch(Models.bytes(loaded), Models.bytes(MODEL))).isEqualTo(-1);
    assertThatThrownBy(() -> loaded.withoutLabel("typo")).hasMessageContaining("no label 'typo'");
  }

  @Test
  void threadsChangeNeitherTheModelNorItsResults() {
    WordRecognizer alone =
        Recognizers.words().train(takes(WORDS, 3), Job.defaults().withThreads(1));
    List<Audio> clips = IntStream.range(0, 48).mapToObj(i -> say(WORDS.get(i % 3), i)).toList();
    Job sixteen = Job.defaults().withThreads(16).withExecutor(task -> new Thread(task).start());

    assertThat(Arrays.mismatch(Models.bytes(alone), Models.bytes(MODEL))).isEqualTo(-1);
    assertThat(MODEL.recognizeAll(clips, sixteen).stream().map(Recognition::probabilities))
        .containsExactlyElementsOf(
            clips.stream().map(clip -> MODEL.recognize(clip).probabilities()).toList());
  }

  @Test
  void aWordOfOneTakeIsNotDrownedByWordsOfMany() {
    List<Example<Audio>> takes = new ArrayList<>(takes(List.of("aio", "eua"), 12));
    takes.addAll(takes(List.of("oie"), 1));

    assertThat(Recognizers.words().train(takes).recognize(say("oie", 1)).label()).contains("oie");
  }

  @Test
  void theLimitOfUnknownTightensWithTheTakes() {
    WordRecognizer many = Recognizers.words().train(takes(WORDS, 12));

    assertThat(many.engine().misfitLimit()).isLessThan(MODEL.engine().misfitLimit());
    assertThat(many.recognize(say("uoe", 1)).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void longTakesAreToldFromFewerPiecesOfOrdinarySpeech() {
    WordEncoder encoder = new WordEncoder(8000, true, 0.15);
    WordScorer scorer = new WordScorer(encoder);

    assertThat(scorer.ordinarySpeech(List.of(encoder.ordinarySpeech(0, 30)))).hasSize(400);
    assertThat(scorer.ordinarySpeech(List.of(encoder.ordinarySpeech(0, 1000))))
        .hasSize(16)
        .allMatch(piece -> piece.length() == 1000);
  }

  @Test
  void tellsSoundsApartThatLieAboveTheBandsOfSpeech() {
    List<Example<Audio>> beeps = new ArrayList<>();
    for (int take = 0; take < 3; take++) {
      beeps.add(Example.of(beep(4800, take), "low"));
      beeps.add(Example.of(beep(6800, take), "high"));
    }
    WordRecognizer model = Recognizers.words().train(beeps);

    assertThat(model.wordEncoder().speech()).isFalse();
    assertThat(model.recognize(beep(4800, 7)).bestGuess()).isEqualTo("low");
    assertThat(model.recognize(beep(6800, 7)).bestGuess()).isEqualTo("high");
    assertThatThrownBy(() -> model.recognize(say("aio", 1))).hasMessageContaining("8000 Hz");
  }

  @Test
  void theSpeechNetComesWithTheSdkAndServesClipsAndStreams() {
    Audio audio = say("aio", 1);
    List<float[]> heard = new ArrayList<>();

    SpeechNet net = SpeechNet.standard();
    Sequence frames = net.encode(audio);
    SpeechStream live = net.stream(audio.rate(), frame -> heard.add(frame.clone()));
    live.accept(audio.samples(), 0, audio.length());
    live.flush();

    assertThat(Sequence.ofFrames(heard.toArray(new float[0][]))).isEqualTo(frames);
  }

  private static Audio beep(int hertz, int seed) {
    Random random = new Random(seed);
    float[] samples = new float[12_000 + random.nextInt(2000)];
    for (int i = 0; i < samples.length; i++) {
      double tone =
          i > 3000 && i < samples.length - 3000 ? Math.sin(2 * Math.PI * hertz * i / 16_000) : 0;
      samples[i] = (float) (0.3 * tone + 0.003 * random.nextGaussian());
    }
    return Audio.of(samples, 16_000);
  }

  @Test
  void aModelOfFormatOneOpensAndCanBeEditedAndSpotted() throws IOException {
    WordRecognizer old =
        Recognizers.load(Path.of("src/test/resources/models/words-1.model"), WordRecognizer.class);

    WordRecognizer edited = old.with(takes(List.of("uia"), 2)).withoutLabel("ai");

    assertThat(old.examples())
        .isEqualTo(Map.of("ai", List.of("ai0", "ai1"), "eo", List.of("eo0", "eo1")));
    assertThat(old.spot(say("   eo   ai   ", 3)))
        .extracting(Event::label)
        .containsExactly("eo", "ai");
    assertThat(edited.recognize(say("eo", 3)).label()).contains("eo");
    assertThat(edited.recognize(say("uia", 3)).label()).contains("uia");
  }
}
