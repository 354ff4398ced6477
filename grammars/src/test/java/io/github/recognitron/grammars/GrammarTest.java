package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.codec.ModelFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
  @Test
  void readsTheNotationAsPeopleWriteIt() {
    Grammar grammar =
        Grammar.parse(
            "# about\r\n%start VP/NP\r\n\r\nN-1->'a#'\"it's\" # more\r\n"
                + "\tVP/NP\u00a0-> N-1 \\ \r\n Ñ | '' |");

    assertThat(grammar)
        .isEqualTo(
            Grammar.builder("VP/NP")
                .rule("N-1", Symbol.terminal("a#"), Symbol.terminal("it's"))
                .rule("VP/NP", Symbol.nonterminal("N-1"), Symbol.nonterminal("Ñ"))
                .rule("VP/NP")
                .rule("VP/NP")
                .build());
    assertThat(grammar.undefined()).containsExactly("Ñ");
    assertThat(Grammar.parse(grammar.toString())).isEqualTo(grammar);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          S -> 'a'~A 'b'; line 2, column 3: expected ->, but found '
          S -> 'a; line 1, column 6: this quote is not closed
          S -> ‘a’; line 1, column 6: expected a nonterminal, or a terminal in ' or " quotes, but found ‘ (U+2018)
          S -> 'a' [0,5] | 'b' [0,5]; line 1, column 10: expected a probability
          S -> 'a' [1.5]; line 1, column 10: expected a probability
          S -> [1] 'a'; line 1, column 10: expected | or the end of the line
          S -> A [1]~A -> 'a' [.5] | 'b' [.2]; line 2, column 6: the probabilities of the rules for A sum to 0.7000
          S -> 'a' [1] | 'b'; line 1, column 16: this rule needs a probability
          %start T~S -> 'a'; line 1, column 8: the start symbol T has no rule
          %begin S; line 1, column 1: the only directive is %start
          S -> 'a'~| 'b'; line 2, column 1: expected a nonterminal to begin the rule
          S -> A B -> 'a'; line 1, column 10: expected a nonterminal
          S; line 1, column 2: expected ->, but found the end of the line
          ~~; there are no rules
          """)
  void namesThePlaceAndCauseOfAnError(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grammar.parse(text.replace('~', '\n')))
        .withMessageStartingWith(message);
  }

  @Property(seed = "1")
  void readsBackWhatItWritesAndSaves(@ForAll long seed) throws IOException {
    Grammar grammar = BruteForce.randomGrammar(new Random(seed));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ModelFile.save(grammar, file);

    assertThat(Grammar.parse(grammar.toString())).isEqualTo(grammar);
    assertThat(ModelFile.<Grammar>load(new ByteArrayInputStream(file.toByteArray()), Grammar.class))
        .isEqualTo(grammar);
  }

  @Test
  void splitsByCharactersOnlyIfEveryTerminalIsOne() {
    assertThat(Grammar.parse("S -> '😀' 'a'").split("😀 a").list()).containsExactly("😀", " ", "a");
    assertThat(Grammar.parse("S -> 'ab' 'a'").split(" ab\ta ").list()).containsExactly("ab", "a");
    assertThat(Grammar.parse("S -> 'ab' 'a'").join(Symbols.of("a", "a"))).isEqualTo("a a");
  }

  @Test
  void drawsSentencesAsOftenAsTheirProbabilitiesSay() {
    Grammar grammar = Grammar.parse("S -> S S [0.4] | 'a' [0.3] | 'b' [0.2] | [0.1]");
    Map<String, Double> expected = BruteForce.sentences(grammar, 2, true);
    double total = expected.values().stream().mapToDouble(p -> p).sum();
    Random random = new Random(1);

    Map<String, Long> drawn =
        Stream.generate(() -> grammar.sample(random, 2).sentence().toString())
            .limit(20_000)
            .collect(Collectors.groupingBy(text -> text, Collectors.counting()));

    assertThat(drawn.keySet()).isEqualTo(expected.keySet());
    drawn.forEach(
        (text, count) ->
            assertThat(count / 20_000.0).isCloseTo(expected.get(text) / total, within(0.01)));
  }

  @Test
  void givesUpDrawingFromAGrammarThatNeverEnds() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grammar.parse("S -> S S").sample(new Random(1), 5))
        .withMessageContaining("no sentence");
  }
}
