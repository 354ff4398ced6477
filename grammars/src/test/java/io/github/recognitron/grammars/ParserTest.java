package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  @Property(seed = "1", tries = 250)
  void agreesWithBruteForce(@ForAll long seed) {
    Grammar grammar = BruteForce.randomGrammar(new Random(seed));
    Map<String, Double> best = BruteForce.sentences(grammar, 4, false);
    Map<String, Double> total = BruteForce.sentences(grammar, 4, true);
    Parser parser = Parser.of(grammar);
    for (String text : BruteForce.strings("ab", 4)) {
      Optional<Parse> parse = parser.parse(text);
      assertThat(parser.accepts(text)).isEqualTo(best.containsKey(text));
      assertThat(parse.map(found -> Math.exp(found.logProbability())).orElse(0.0))
          .isCloseTo(best.getOrDefault(text, 0.0), withinPercentage(1e-7));
      assertThat(Math.exp(parser.logProbability(text)))
          .as("%s under%n%s", text, grammar)
          .isCloseTo(total.getOrDefault(text, 0.0), withinPercentage(1e-4));
      parse.ifPresent(
          found -> {
            BruteForce.checkDerivation(grammar, found);
            assertThat(found.sentence()).hasToString(text);
          });
    }
  }

  @Test
  void theTreeUsesTheRulesAsWritten() {
    Grammar grammar = Grammar.parse("S -> S 'plus' N Gap | N\nN -> 'one' | S\nGap ->");

    assertThat(Parser.of(grammar).parse(" one  plus one").orElseThrow())
        .hasToString("{S{S{N{one}}}{plus}{N{one}}{Gap}}");
  }

  @Test
  void aLongStringDoesNotUnderflow() {
    Parser parser = Parser.of(Grammar.parse("S -> 'a' S [0.1] | 'a' [0.1] | 'b' [0.8]"));

    assertThat(parser.logProbability("a".repeat(400))).isCloseTo(-921.034, within(1e-3));
    assertThat(parser.logProbability("ba")).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @Test
  void sumsACatalanNumberOfParses() {
    Parser parser = Parser.of(Grammar.parse("S -> S S | 'a'"));

    assertThat(parser.logProbability("a".repeat(11)))
        .isCloseTo(Math.log(16796) + 21 * Math.log(0.5), within(1e-12));
  }

  @Test
  void sumsCyclesAndCriticalEmptyRules() {
    assertThat(Parser.of(Grammar.parse("S -> S [0.999] | 'a' [0.001]")).logProbability("a"))
        .isCloseTo(0, within(1e-9));
    assertThat(Parser.of(Grammar.parse("S -> S S |")).logProbability(""))
        .isCloseTo(0, within(1e-4));
  }

  @Test
  void aSumThatDivergesIsRefusedButTheBestParseIsFound() {
    Parser parser = Parser.of(Grammar.parse("S -> S [1] | 'a' [0.005]"));

    assertThat(parser.parse("a").orElseThrow()).hasToString("{S{a}}");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parser.logProbability("a"))
        .withMessageContaining("does not settle");
  }

  @ParameterizedTest
  @ValueSource(strings = {"S -> 'a' S | 'a'", "S -> S 'a' | 'a'"})
  void aParseMayBeAHundredThousandDeep(String rules) {
    Parse parse = Parser.of(Grammar.parse(rules)).parse("a".repeat(100_000)).orElseThrow();

    assertThat(parse.tree().height()).isEqualTo(100_000);
    assertThat(parse.sentence().size()).isEqualTo(100_000);
  }

  @Test
  void aRuleOfProbabilityZeroIsNeverUsed() {
    Grammar grammar = Grammar.parse("S -> 'a' [1] | 'b' [0]");

    assertThat(Parser.of(grammar).accepts("b")).isFalse();
    assertThat(Corrector.nearest(grammar).correct("b").orElseThrow().sentence()).hasToString("a");
  }

  @Test
  void stopsWhenInterrupted() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Parser.of(Samples.PARITY).accepts("00"))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
