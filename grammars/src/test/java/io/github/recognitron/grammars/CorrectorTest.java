package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectorTest {
  private static final int LONGEST = 7;

  @Property(seed = "1", tries = 400)
  void nearestAgreesWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    Grammar grammar = BruteForce.randomGrammar(random);
    EditCosts costs = random.nextBoolean() ? EditCosts.unit() : randomCosts(random);
    compare(grammar, Corrector.nearest(grammar, costs), costs, 0, random);
  }

  @Property(seed = "2", tries = 400)
  void likeliestAgreesWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    Grammar grammar = BruteForce.randomGrammar(random);
    EditCosts costs =
        random.nextBoolean() ? new Channel(0.1, 0.05, 0.2).costs(3) : randomCosts(random);
    compare(grammar, Corrector.likeliest(grammar, costs), costs, 1, random);
  }

  private static EditCosts randomCosts(Random random) {
    double[] choices = {0, 0.25, 0.7, 1, 1, 1.3, 3, Double.POSITIVE_INFINITY};
    EditCosts costs = EditCosts.unit();
    for (String from : List.of("a", "b", "x", "")) {
      for (String to : List.of("a", "b", "")) {
        if (!from.equals(to)) {
          costs = costs.withSubstitution(from, to, choices[random.nextInt(choices.length)]);
        }
      }
    }
    return costs;
  }

  /**
   * A correction that is real, and no worse than any short sentence, is the best if it is short.
   */
  private static void compare(
      Grammar grammar, Corrector corrector, EditCosts costs, int ruleShare, Random random) {
    Map<String, Double> sentences = BruteForce.sentences(grammar, LONGEST, false);
    for (int length = 0; length <= 5; length++) {
      String text = BruteForce.randomString("aabbx", length, random);
      double best = Double.POSITIVE_INFINITY;
      for (var sentence : sentences.entrySet()) {
        double distance = BruteForce.distance(text, sentence.getKey(), costs);
        best = Math.min(best, distance - ruleShare * Math.log(sentence.getValue()));
      }
      Optional<Correction> found = corrector.correct(Symbols.characters(text));
      assertThat(found.map(Correction::cost).orElse(Double.POSITIVE_INFINITY))
          .as("%s under%n%s", text, grammar)
          .isLessThanOrEqualTo(best + 1e-9);
      found.ifPresent(
          correction -> {
            BruteForce.checkDerivation(grammar, correction.parse());
            assertThat(Edit.apply(correction.edits(), Symbols.characters(text)))
                .isEqualTo(correction.sentence());
            double rules = -ruleShare * correction.parse().logProbability();
            assertThat(rules + costOf(correction.edits(), text, costs))
                .isCloseTo(correction.cost(), within(1e-9));
          });
    }
  }

  private static double costOf(List<Edit> edits, String text, EditCosts costs) {
    double total =
        Symbols.characters(text).list().stream().mapToDouble(s -> costs.cost(s, s)).sum();
    for (Edit edit : edits) {
      total += costs.cost(edit.from(), edit.to());
      total -= edit.from().isEmpty() ? 0 : costs.cost(edit.from(), edit.from());
    }
    return total;
  }

  @Property(seed = "3", tries = 150)
  void boundsLoseNothingOnLongerStrings(@ForAll long seed) {
    Random random = new Random(seed);
    Grammar grammar = BruteForce.randomGrammar(random);
    Symbols string = Symbols.characters(BruteForce.randomString("ab", 25, random));
    Layout layout = new Layout(grammar);
    int[] terminals = IntStream.range(layout.boundary + 1, layout.firstState).toArray();
    Reading[] input =
        layout.input(
            string,
            found ->
                new Reading(
                    terminals,
                    Arrays.stream(terminals)
                        .mapToDouble(t -> layout.terminal(t).equals(found) ? 0 : 1)
                        .toArray(),
                    1));
    Weights weights = new Weights(layout, Algebra.BEST, Weights::surprise, terminal -> 1);

    Optional<Correction> found = Corrector.likeliest(grammar, EditCosts.unit()).correct(string);

    assertThat(found.map(Correction::cost).orElse(Double.POSITIVE_INFINITY))
        .isCloseTo(Chart.of(weights, input, null).cost(), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "cbbbabbbdbbbabbbcbbbabbbdbbbabbb, 0",
    "cbbbabbbbbbabbbcbbbabbbdbbbabbb, 1",
    "cbaxdbabcbabdbab, 1",
    "cbbbaabbbdbbbabbbcbbaabbbdbbbabbb, 2",
    "ddcbbbabbbdbbbabbbcbbbabbbdbbbabbbaa, 4",
    "dacbbdcaabdbcbad, 7",
    "'', 8"
  })
  void measuresTheChromosomes(String text, int distance) {
    Correction correction = Corrector.nearest(Samples.MEDIAN).correct(text).orElseThrow();

    assertThat(correction.cost()).isEqualTo(distance);
    assertThat(correction.edits()).hasSize(distance);
  }

  @Test
  void aChannelPrefersALikelySentenceToANearOne() {
    Grammar grammar = Grammar.parse("S -> 'a' 'a' [0.9999] | 'a' 'b' [0.0001]");

    Correction found =
        Corrector.likeliest(grammar, new Channel(0.1, 0.05, 0.05)).correct("ab").orElseThrow();

    assertThat(found.edits()).map(Edit::toString).containsExactly("replace b by a at 2");
    assertThat(Math.exp(-found.cost())).isCloseTo(0.9999 * 0.8 * 0.1, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S -> 'a' S | 'b' A | \nA -> 'b' S | 'a' A",
        "S -> S 'a' | A 'b' | \nA -> S 'b' | A 'a'",
        "S -> X S | Y Y S | X\nX -> 'a'\nY -> 'b'"
      })
  void aRegularGrammarTakesLinearWork(String rules) {
    Corrector corrector = Corrector.nearest(Grammar.parse(rules));
    String noise = BruteForce.randomString("abx", 500, new Random(1));

    assertThat(work(corrector, noise.repeat(8))).isLessThan(9 * work(corrector, noise));
    // Here deleting ties with replacing, so the sentence could start anywhere.
    assertThat(work(corrector, "x".repeat(4000))).isLessThan(9 * work(corrector, "x".repeat(500)));
  }

  @Test
  void aNearlyRightStringTakesLittleMoreWorkThanARightOne() {
    Corrector corrector = Corrector.nearest(Samples.ARITHMETIC);
    String part = "(x+x)*x+".repeat(60);

    long right = work(corrector, part + part + part + "x");

    assertThat(work(corrector, part + "+" + part + "y*" + part + "x")).isLessThan(3 * right);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "x)+"})
  void oneUnmatchedBracketTakesLinearWork(String fault) {
    Corrector corrector = Corrector.nearest(Samples.ARITHMETIC);
    String part = "(x+x)*x+".repeat(200);
    String text = part + fault + part + "x";

    assertThat(corrector.correct(text).orElseThrow().edits()).hasSize(1);
    assertThat(work(corrector, text)).isLessThan(3 * work(corrector, part + part + "x"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "E -> E '+' T | T~T -> T '*' F | F~F -> '(' E ')' | 'x'; (x+x)*x+; x",
        "V -> 'n' | '[' L ']'~L -> V | V ',' L~%start L; [n,[n]],n,; n"
      })
  void theLikeliestCorrectionOfANearlyRightStringTakesLinearWork(
      String rules, String part, String end) {
    Corrector corrector =
        Corrector.likeliest(Grammar.parse(rules.replace('~', '\n')), new Channel(0.01, 0.01, 0.01));

    assertThat(work(corrector, part.repeat(200) + end + "?"))
        .isLessThan(15 * work(corrector, part.repeat(20) + end + "?"));
  }

  @Test
  void theLikeliestCorrectionOfNestedRunsTakesLittleMoreWorkThanTheNearest() {
    Grammar grammar = Grammar.parse("S -> 'b' S 'b' | 'a' | 'c'");
    Corrector likeliest = Corrector.likeliest(grammar, new Channel(0.01, 0.01, 0.01));
    String text = "b".repeat(200) + "?" + "b".repeat(200);

    assertThat(work(likeliest, text)).isLessThan(2 * work(Corrector.nearest(grammar), text));
  }

  @Test
  void aHugeSentenceDoesNotSpoilTheCostOfAShortOne() {
    Grammar.Builder doubling = Grammar.builder("N0").rule("N0", Symbol.terminal("a"));
    for (int level = 0; level < 40; level++) {
      Symbol half = Symbol.nonterminal("N" + (level + 1));
      doubling.rule("N" + level, half, half);
    }
    Grammar grammar = doubling.rule("N40", Symbol.terminal("a")).build();

    assertThat(Corrector.likeliest(grammar, EditCosts.unit()).correct("b").orElseThrow().cost())
        .isCloseTo(1 + Math.log(2), within(1e-9));
  }

  private static long work(Corrector corrector, String text) {
    AtomicLong items = new AtomicLong();
    corrector.correct(Symbols.characters(text), chart -> items.addAndGet(chart.items().size));
    return items.get();
  }

  @Test
  void aGrammarWithoutSentencesCorrectsNothing() {
    assertThat(Corrector.nearest(Grammar.parse("S -> 'a' S | S B")).correct("aa")).isEmpty();
  }

  @Test
  void refusesASentenceThatNoMemoryHolds() {
    Grammar.Builder doubling = Grammar.builder("N0").rule("N60", Symbol.terminal("a"));
    for (int level = 0; level < 60; level++) {
      Symbol half = Symbol.nonterminal("N" + (level + 1));
      doubling.rule("N" + level, half, half);
    }

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Corrector.nearest(doubling.build()).correct("a"))
        .withMessageContaining("too large");
  }

  @Test
  void refusesBadCostsAndEditsThatDoNotFit() {
    assertThatIllegalArgumentException().isThrownBy(() -> EditCosts.of(1, -1, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EditCosts.unit().withInsertion("a", Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> new Channel(0.5, 0.3, 0.2));
    assertThatIllegalArgumentException().isThrownBy(() -> Symbols.of("a", ""));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Edit.apply(List.of(new Edit(Edit.Kind.DELETE, 0, "b", "")), Symbols.of("a")));
  }
}
