package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.grammars.EditDistance;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.grammars.views.StringView;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class SymbolRecognizerTest {
  private final Random random = new Random(1);

  private String noise(String letters, int shortest, int longest) {
    return random
        .ints(random.nextInt(shortest, longest + 1), 0, letters.length())
        .mapToObj(i -> letters.substring(i, i + 1))
        .collect(Collectors.joining());
  }

  private static List<Example<String>> draw(int count, IntFunction<String> ofLabel) {
    return IntStream.range(0, count)
        .mapToObj(i -> Example.of(ofLabel.apply(i % 2), "k" + i % 2))
        .toList();
  }

  private String motif(int label) {
    return noise("acgt", 0, 20) + (label == 0 ? "tataatg" : "ggccaat") + noise("acgt", 0, 20);
  }

  private static void learns(IntFunction<String> ofLabel, StringView... views) {
    SymbolRecognizer model = Recognizers.symbols().train(draw(120, ofLabel));

    Evaluation evaluation = model.evaluate(draw(200, ofLabel), Job.defaults());

    assertThat(model.views()).containsAnyOf(views);
    assertThat(evaluation.accuracy()).isGreaterThan(0.93);
    assertThat(evaluation.unknown()).isLessThan(0.06);
  }

  @Test
  void learnsAPositionCountedFromTheEnd() {
    learns(k -> noise("acgt", 5, 30) + "ag".charAt(k) + noise("acgt", 6, 6), StringView.POSITIONS);
  }

  @Test
  void learnsAMotifAnywhere() {
    learns(this::motif, StringView.LONG_RUNS);
  }

  @Test
  void learnsWhichOfTwoSymbolsComesFirst() {
    learns(
        k ->
            noise("abcd", 0, 12)
                + "xy".charAt(k)
                + noise("abcd", 0, 12)
                + "yx".charAt(k)
                + noise("abcd", 0, 12),
        StringView.ORDER);
  }

  @Test
  void learnsTheShapeOfAGrammarsSentences() {
    List<Grammar> grammars =
        List.of(
            Grammar.parse("S -> 'a' S 'b' [0.9] | 'a' 'a' 'a' 'b' [0.1]"),
            Grammar.parse("S -> 'a' S 'b' [0.9] | 'a' 'b' 'b' 'b' [0.1]"));

    learns(
        k -> grammars.get(k).sample(random, 40).sentence().toString(),
        StringView.REGIONS,
        StringView.ORDER);
  }

  @Test
  void aSlipThatIsItsLabelsOnlyExampleDoesNotOutvoteTheRest() {
    Example<String> usual = Example.of("abc", "a");
    var examples = List.of(usual, usual, usual, Example.of("abd", "a"), Example.of("abc", "slip"));

    assertThat(Recognizers.symbols().train(examples).recognize("abc").probabilities())
        .containsEntry("a", 0.5);
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    SymbolRecognizer model = Recognizers.symbols().train(draw(30, this::motif));
    RecallEngine<Symbols> engine = model.engine();
    List<Symbols> samples =
        draw(10, this::motif).stream().map(e -> model.encode(e.input())).toList();
    return Axioms.of(engine.space(), engine.operator(), samples)
        .withSimilarity(engine.similarity())
        .withClassifier(engine.classifier())
        .withSelector(engine.selector())
        .tests();
  }

  @Test
  void callsStrangersUnknown() {
    SymbolRecognizer model = Recognizers.symbols().train(draw(60, this::motif));

    assertThat(model.recognizeAll(List.of("", "hello, world", "c".repeat(30))))
        .allMatch(result -> result.outcome() == Outcome.UNKNOWN);
  }

  @Test
  void learnsFromOneExampleOfOneLabel() {
    SymbolRecognizer model =
        Recognizers.symbols().train(List.of(Example.of("recognition", "word")));

    assertThat(model.recognize("recogmition").label()).contains("word");
    assertThat(model.recognize("0123456789").outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void readsWordsAndNamesTheNearestExample() {
    SymbolRecognizer model =
        Recognizers.symbols(SymbolRecognizer.Unit.WORD)
            .train(
                List.of(
                    new Example<>("login browse cart pay logout", "buyer", "first"),
                    new Example<>("login fail login fail reset", "locked", "second")));

    Recognition<Symbols> result = model.recognize("login  browse browse cart pay logout");

    assertThat(result.label()).contains("buyer");
    assertThat(result.nearest(2)).map(Match::name).containsExactly("first", "second");
  }

  @Test
  void splitsOneStringUnderTwoLabelsEvenly() {
    List<Example<String>> examples = new ArrayList<>(draw(10_000, k -> "abcabc"));
    examples.addAll(
        List.of(Example.of("xyzzy", "k0"), Example.of("", "k1"), Example.of("qq", "k1")));

    SymbolRecognizer model = Recognizers.symbols().train(examples);

    assertThat(model.recognize("abcabc").probability()).isCloseTo(0.5, within(1e-9));
    assertThat(model.notes()).anyMatch(note -> note.contains("under different labels"));
  }

  @Test
  void savesTheSameBytesOnAnyNumberOfThreads(@TempDir Path folder) throws IOException {
    List<Example<String>> examples = draw(60, this::motif);
    SymbolRecognizer model = Recognizers.symbols().train(examples, Job.defaults().withThreads(1));
    model.save(folder.resolve("one"));
    Recognizers.symbols()
        .train(examples, Job.defaults().withThreads(8))
        .save(folder.resolve("eight"));

    SymbolRecognizer loaded = Recognizers.load(folder.resolve("one"), SymbolRecognizer.class);

    assertThat(folder.resolve("eight")).hasSameBinaryContentAs(folder.resolve("one"));
    String string = noise("acgtn", 30, 30);
    assertThat(loaded.recognize(string).probabilities())
        .isEqualTo(model.recognize(string).probabilities());
  }

  @Test
  void namesAStringThatIsTooLong() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Recognizers.symbols().train(List.of(Example.of("a".repeat(100_001), "x"))))
        .withMessage("example 1: the string has 100001 symbols, and the limit is 100000");
  }

  @Test
  void ordinaryShortMessagesAreNotUnknown() {
    // Words follow Zipf's law, so many messages share little with any other.
    IntFunction<String> message =
        k ->
            random
                .doubles(random.nextInt(6, 16))
                .mapToObj(
                    u -> (u < 0.3 ? "k" + k : "w") + (int) Math.pow(20_000, random.nextDouble()))
                .collect(Collectors.joining(" "));
    SymbolRecognizer model =
        Recognizers.symbols(SymbolRecognizer.Unit.WORD).train(draw(200, message));

    assertThat(model.evaluate(draw(500, message)).unknown()).isLessThan(0.08);
    assertThat(model.recognize("nothing like the others").outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void takesAnotherScorerAndSavesIt(@TempDir Path folder) throws IOException {
    Recognizers.symbols()
        .withScorer(Scorers.nearest(new EditDistance()))
        .train(draw(20, k -> "abc".repeat(3 * k) + noise("xy", 5, 7)))
        .save(folder.resolve("model"));
    SymbolRecognizer loaded = Recognizers.load(folder.resolve("model"), SymbolRecognizer.class);

    assertThat(loaded.views()).isEmpty();
    assertThat(loaded.recognize("abcabcabxyxyyx").bestGuess()).isEqualTo("k1");
  }
}
