package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.recognitron.core.Job;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class InferenceTest {
  private static List<Symbols> draw(Grammar grammar, int count) {
    Random random = new Random(1);
    return Stream.generate(() -> grammar.sample(random, 60).sentence()).limit(count).toList();
  }

  @Property(seed = "1", tries = 150)
  void expectedUsesAreTheSlopeOfTheLogProbability(@ForAll long seed) {
    Grammar grammar = BruteForce.randomGrammar(new Random(seed));
    Parser parser = Parser.of(grammar);
    for (String text : BruteForce.sentences(grammar, 3, false).keySet()) {
      double[] uses = new double[grammar.rules().size()];
      double level = parser.addRuleUses(Symbols.characters(text), 1, uses);
      for (int r = 0; r < uses.length; r++) {
        List<Rule> nudged = new ArrayList<>(grammar.rules());
        nudged.set(r, nudged.get(r).withProbability(nudged.get(r).probability() * Math.exp(-1e-7)));
        double slope = (level - Parser.of(Grammar.of("S", nudged)).logProbability(text)) / 1e-7;
        assertThat(uses[r]).isCloseTo(slope, within(1e-3 * (1 + slope)));
      }
    }
  }

  @Test
  void recoversTheProbabilitiesOfAnAmbiguousGrammarOnAnyNumberOfThreads() {
    Grammar truth = Grammar.parse("S -> S S [0.2] | 'a' S 'b' [0.3] | 'a' 'b' [0.4] | 'c' [0.1]");
    Grammar even = Grammar.parse("S -> S S | 'a' S 'b' | 'a' 'b' | 'c'");
    List<Symbols> sentences = draw(truth, 2000);

    Grammar learned =
        Inference.ruleProbabilities(even, sentences, 0, Job.defaults().withThreads(1));

    for (int r = 0; r < 4; r++) {
      assertThat(learned.rules().get(r).probability())
          .isCloseTo(truth.rules().get(r).probability(), within(0.02));
    }
    assertThat(Inference.ruleProbabilities(even, sentences, 0, Job.defaults().withThreads(4)))
        .isEqualTo(learned);
  }

  @Test
  void smoothingKeepsRulesThatNoSentenceUses() {
    Grammar grammar = Grammar.parse("S -> 'a' | B\nB -> 'b' | 'c'");
    List<Symbols> sentences = Collections.nCopies(8, Symbols.of("a"));

    assertThat(Inference.ruleProbabilities(grammar, sentences, 1, Job.defaults()).rules())
        .map(Rule::probability)
        .containsExactly(0.9, 0.1, 0.5, 0.5);
  }

  @Test
  void namesAStringThatIsNoSentence() {
    List<Symbols> strings = List.of(Symbols.characters("00"), Symbols.characters("01"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Inference.ruleProbabilities(Samples.PARITY, strings, 0, Job.defaults()))
        .withMessage("string 2: it is not a sentence of the grammar");
  }

  @Test
  void learnsRebersGrammarFromItsSentences() {
    Grammar reber =
        Grammar.parse(
            """
            S -> 'T' A | 'P' B
            A -> 'S' A | 'X' C
            B -> 'T' B | 'V' D
            C -> 'X' B | 'S'
            D -> 'P' C | 'V'
            """);

    Grammar learned = Inference.regular(draw(reber, 1000), Job.defaults());

    assertThat(learned.rules()).hasSize(11);
    Map<String, Double> expected = BruteForce.sentences(reber, 7, true);
    Map<String, Double> found = BruteForce.sentences(learned, 7, true);
    assertThat(found.keySet()).isEqualTo(expected.keySet());
    found.forEach((text, p) -> assertThat(p).isCloseTo(expected.get(text), withinPercentage(30)));
  }

  @Property(seed = "1")
  void aLearnedGrammarAcceptsItsExamples(@ForAll long seed) {
    Random random = new Random(seed);
    List<Symbols> examples =
        Stream.generate(() -> BruteForce.randomString("aab", random.nextInt(9), random))
            .limit(1 + random.nextInt(200))
            .map(Symbols::characters)
            .toList();

    Parser parser = Parser.of(Inference.regular(examples, 0.9, Job.defaults()));

    assertThat(examples).allMatch(parser::accepts);
  }
}
