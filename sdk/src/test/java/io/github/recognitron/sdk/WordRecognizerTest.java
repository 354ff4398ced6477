package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.testkit.AxiomsAssert;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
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
    List<Example<Audio>> takes = new ArrayList<>(takes(List.of("aio", "eua"), 6));
    takes.addAll(takes(List.of("oie"), 1));
    WordRecognizer model = Recognizers.words().train(takes);
    Discriminant<Sequence> weighted =
        ((DiscriminantSimilarity<Sequence>) model.engine().similarity()).discriminant();
    Discriminant<Sequence> raw = ((WordScores) weighted).scores();
    Sequence heard = model.engine().operator().apply(model.encode(say("oie", 1)));
    CategorySet all = CategorySet.all(3);

    assertThat(weighted.score(heard, all).get(2)).isGreaterThan(raw.score(heard, all).get(2));
    assertThat(model.recognize(say("oie", 1)).label()).contains("oie");
  }

  @Test
  void manyTakesGetAShortcutThatKeepsTheAnswers() throws IOException {
    WordRecognizer model =
        Models.reloaded(Recognizers.words().train(takes(WORDS, 140)), WordRecognizer.class);
    var measure = (DiscriminantSimilarity<Sequence>) model.engine().similarity();

    assertThat(((WordScores) measure.discriminant()).scores()).isInstanceOf(WordShortcut.class);
    for (String word : WORDS) {
      assertThat(model.recognize(say(word, 1)).label()).contains(word);
    }
    assertThat(model.recognize(noise(4000, 0.1)).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void theLimitOfUnknownRisesWithTheTakes() {
    WordRecognizer many = Recognizers.words().train(takes(WORDS, 30));

    assertThat(Math.exp(-many.engine().misfitLimit())).isBetween(0.4, 0.5);
    assertThat(Math.exp(-MODEL.engine().misfitLimit())).isLessThan(0.2);
    assertThat(many.recognize(say("uoe", 1)).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void aLargeVocabularyScoresOnlyWhatItsRoughClassifierAdmits() throws IOException {
    List<String> words =
        IntStream.range(0, 625)
            .mapToObj(
                n ->
                    IntStream.of(n / 125, n / 25 % 5, n / 5 % 5, n % 5)
                        .mapToObj(k -> Sounds.LETTERS.substring(k, k + 1))
                        .collect(Collectors.joining()))
            .filter(word -> !word.matches(".*(.)\\1.*"))
            .limit(WordTraining.LARGE_VOCABULARY)
            .toList();
    WordRecognizer model =
        Models.reloaded(Recognizers.words().train(takes(words, 2)), WordRecognizer.class);

    for (String word : words.subList(0, 20)) {
      assertThat(model.engine().classifier().admit(model.encode(say(word, 5))).size())
          .isLessThan(20);
      assertThat(model.recognize(say(word, 5)).label()).contains(word);
    }
    AxiomsAssert.assertThat(Models.axioms(model.engine(), List.of(model.encode(say("aiu", 1)))))
        .hold();
  }
}
