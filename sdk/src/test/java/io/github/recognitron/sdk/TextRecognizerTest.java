package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextRecognizerTest {
  private static final List<String> LABELS = List.of("a", "b", "c");
  private static final TextRecognizer MODEL = Recognizers.texts().train(examples(8, 0));

  /** Draws words from a vocabulary of the language's own; all languages share their letters. */
  private static String text(int language, long seed) {
    SplittableRandom random = new SplittableRandom(1000L * language + seed);
    return Stream.generate(() -> new SplittableRandom(100L * language + random.nextInt(40)))
        .map(word -> new String(word.ints(6, 'а', 'я').toArray(), 0, word.nextInt(3, 7)))
        .limit(30)
        .collect(Collectors.joining(" "));
  }

  private static List<Example<String>> examples(int each, long seed) {
    return IntStream.range(0, 3 * each)
        .mapToObj(i -> Example.of(text(i % 3, seed + i), LABELS.get(i % 3)))
        .toList();
  }

  @Test
  void namesUnseenTextsAndTheirNearestExamples() {
    Evaluation evaluation = MODEL.evaluate(examples(5, 100), Job.defaults());

    assertThat(evaluation.accuracy()).isOne();
    assertThat(evaluation.unknown()).isLessThan(0.1);
    assertThat(evaluation.meanCandidates()).isLessThan(2);
    assertThat(MODEL.recognize(text(1, 4) + " more").nearest(2))
        .first()
        .extracting(Match::name)
        .isEqualTo("example 5");
  }

  @Test
  void longTextsAreNearByCompression() {
    String first = text(0, 0).repeat(3) + text(0, 1).repeat(3);
    TextRecognizer model =
        Recognizers.texts().train(List.of(Example.of(text(1, 0), "b"), Example.of(first, "a")));

    assertThat(model.recognize(text(0, 1)).nearest(1).get(0).distance())
        .isEqualTo(
            CompressionDistance.defaults()
                .between(Document.ofText(first), Document.ofText(text(0, 1))));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void whatWasNeverTaughtIsUnknown(int each) {
    TextRecognizer model = Recognizers.texts().train(examples(each, 0));
    String noise = new String(new SplittableRandom(1).ints(300, 'а', 'я').toArray(), 0, 300);

    assertThat(model.recognize(text(2, 500)).label()).contains("c");
    assertThat(model.recognizeAll(List.of("", " \n", noise, text(7, 1))))
        .map(Recognition::outcome)
        .containsOnly(Outcome.UNKNOWN);
  }

  @Test
  void learnsOneLabelFromOneExample() {
    TextRecognizer model = Recognizers.texts().train(List.of(Example.of(text(0, 0), "a")));

    assertThat(model.recognize(text(0, 1)).label()).contains("a");
    assertThat(model.recognize(text(1, 1)).label()).isEmpty();
  }

  @Test
  void sharesAConflictEvenlyAmongManyCopies() {
    List<Example<String>> examples = new ArrayList<>(examples(2, 0));
    examples.addAll(Collections.nCopies(10_000, examples.get(2)));
    examples.add(Example.of(examples.get(0).input() + "\r\n", "b"));
    TextRecognizer model = Recognizers.texts().train(examples);

    assertThat(model.notes()).anyMatch(note -> note.contains("same input under different labels"));
    assertThat(model.recognize(examples.get(0).input()).probabilities())
        .containsEntry("a", 0.5)
        .containsEntry("b", 0.5);
  }

  @Test
  void refusesAnEmptyExampleByName() {
    assertThatThrownBy(
            () -> Recognizers.texts().train(List.of(new Example<>("\n", "a", "a/blank.txt"))))
        .hasMessage("a/blank.txt: the text is empty");
  }

  @Test
  void savesTheSameBytesOnAnyThreadsAndLoadsThem(@TempDir Path folder) throws IOException {
    Recognizers.texts()
        .train(examples(8, 0), Job.defaults().withThreads(1))
        .save(folder.resolve("one"));
    MODEL.save(folder.resolve("many"));
    TextRecognizer loaded = Recognizers.load(folder.resolve("one"), TextRecognizer.class);

    assertThat(folder.resolve("one")).hasSameBinaryContentAs(folder.resolve("many"));
    assertThat(loaded.recognize(text(0, 77)).explain())
        .isEqualTo(MODEL.recognize(text(0, 77)).explain());
  }

  @Test
  void theSymmetricDistanceMakesAMeasureThatSaves(@TempDir Path folder) throws IOException {
    RecallEngine<Document> parts = MODEL.engine();
    var known = Exemplars.of(parts.space(), parts.operator(), parts.categories());
    var measure = Measures.inverseDistance(known, CompressionDistance.defaults());
    ModelFile.save(
        RecallEngine.of(parts.space(), parts.operator(), measure), folder.resolve("model"));
    RecallEngine<Document> loaded = ModelFile.load(folder.resolve("model"), RecallEngine.class);

    assertThat(loaded.recall(Document.ofText(text(1, 300))).label()).contains("b");
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    RecallEngine<Document> engine = MODEL.engine();
    return Axioms.of(
            engine.space(),
            engine.operator(),
            List.of(MODEL.encode(text(0, 50)), MODEL.encode("x")))
        .withSimilarity(engine.similarity())
        .withClassifier(engine.classifier())
        .withMutualExclusion()
        .withSelector(engine.selector())
        .tests();
  }

  /** Two dialects say one sentence alike, but for a few words that each spells its own way. */
  private static List<Example<String>> translations(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Example<String>> examples = new ArrayList<>();
    while (examples.size() < count) {
      int[] words = random.ints(25, 0, 3000).toArray();
      for (String dialect : List.of("a", "b")) {
        String sentence =
            IntStream.of(words)
                .mapToObj(
                    w -> w < 300 ? dialect + w % 20 + dialect : Integer.toString(w * 7919, 36))
                .collect(Collectors.joining(" "));
        examples.add(Example.of(sentence, dialect));
      }
    }
    return examples;
  }

  @Test
  void probabilitiesMatchTheAccuracyAmongTranslations() {
    List<Example<String>> test = translations(300, 2);
    TextRecognizer model = Recognizers.texts().train(translations(320, 1));
    double probability =
        test.stream()
            .mapToDouble(e -> model.recognize(e.input()).probability())
            .average()
            .orElseThrow();

    assertThat(model.evaluate(test).accuracy())
        .isGreaterThan(0.85)
        .isCloseTo(probability, within(0.06));
  }

  /** Each label's texts are pieces of one long random string, and may share only long repeats. */
  private static List<Example<String>> pieces(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              int[] whole = new SplittableRandom(i % 3).ints(900, '0', '2').toArray();
              return Example.of(new String(whole, random.nextInt(700), 200), LABELS.get(i % 3));
            })
        .toList();
  }

  @Test
  void compressionIsTakenWhereOnlyLongRepeatsTell() {
    double byNgrams =
        Recognizers.texts()
            .withScorer(TextScorers.ngrams())
            .train(pieces(45, 1))
            .evaluate(pieces(45, 2))
            .accuracy();

    assertThat(Recognizers.texts().train(pieces(45, 1)).evaluate(pieces(45, 2)).accuracy())
        .isGreaterThan(Math.max(0.85, byNgrams + 0.15));
  }

  @Test
  void compressionIsNotRunWhereItCannotWin() {
    List<String> steps = Collections.synchronizedList(new ArrayList<>());
    Recognizers.texts()
        .train(examples(8, 0), Job.defaults().withProgress((step, done, total) -> steps.add(step)));

    assertThat(steps).contains("weighing features").doesNotContain("compressing");
  }
}
