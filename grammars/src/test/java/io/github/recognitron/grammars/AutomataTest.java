package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.recognitron.core.Tree;
import io.github.recognitron.grammars.Automaton.Move;
import io.github.recognitron.grammars.TreeGrammar.Expansion;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AutomataTest {
  /** Suto's figure 5: a grid of steps to the right (a) and up (b) from a corner. */
  private static final TreeGrammar GRID =
      TreeGrammar.of(
          "S",
          Expansion.of("S", "$", "A", "B"),
          Expansion.of("A", "a", "A", "B"),
          Expansion.of("A", "a", "B"),
          Expansion.of("A", "a"),
          Expansion.of("B", "b", "A", "B"),
          Expansion.of("B", "b", "A"),
          Expansion.of("B", "b"));

  @Test
  void theParityAutomatonAndItsGrammarCountAlike() {
    List<Move> moves = new ArrayList<>();
    for (int q = 0; q < 4; q++) {
      moves.add(new Move("q" + q, "0", "q" + (q ^ 2)));
      moves.add(new Move("q" + q, "1", "q" + (q ^ 1)));
    }
    Automaton parity = new Automaton("q0", List.of("q0"), moves);
    Parser parser = Parser.of(parity.grammar());
    Automaton printed = Automaton.of(Samples.PARITY);

    for (String text : BruteForce.strings("01", 6)) {
      boolean even = text.length() % 2 == 0 && text.replace("0", "").length() % 2 == 0;
      assertThat(parity.accepts(Symbols.characters(text))).isEqualTo(even);
      assertThat(parser.accepts(text)).isEqualTo(even);
      assertThat(printed.accepts(Symbols.characters(text))).isEqualTo(even && !text.isEmpty());
    }
  }

  @Property(seed = "1")
  void conversionsKeepTheLanguage(@ForAll long seed, @ForAll boolean toRight) {
    Random random = new Random(seed);
    Grammar.Builder builder = Grammar.builder("q0");
    for (int r = 0; r < 7; r++) {
      List<Symbol> right = new ArrayList<>();
      for (int k = random.nextInt(3); k > 0; k--) {
        right.add(Symbol.terminal(BruteForce.pick("ab", random)));
      }
      if (random.nextInt(4) > 0) {
        right.add(toRight ? right.size() : 0, Symbol.nonterminal("q" + random.nextInt(4)));
      }
      builder.rule("q" + r % 3, 1, right);
    }
    Grammar grammar = builder.build();
    Set<String> sentences = BruteForce.sentences(grammar, 5, false).keySet();

    Automaton automaton = Automaton.of(grammar);
    Automaton deterministic = automaton.deterministic();

    assertThat(deterministic.moves())
        .noneMatch(move -> move.symbol().isEmpty())
        .map(move -> move.from() + move.symbol())
        .doesNotHaveDuplicates();
    for (Automaton each : List.of(automaton, deterministic)) {
      assertThat(BruteForce.strings("ab", 5))
          .filteredOn(text -> each.accepts(Symbols.characters(text)))
          .containsExactlyInAnyOrderElementsOf(sentences);
      assertThat(BruteForce.sentences(each.grammar(), 5, false).keySet()).isEqualTo(sentences);
    }
  }

  @Test
  void namesTheRulesThatAreNotRegular() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Automaton.of(Grammar.parse("S -> 'a' A |\nA -> S 'b'")))
        .withMessageContainingAll("A -> S 'b'", "S -> 'a' A");
  }

  @Test
  void aTreeAutomatonAcceptsTheGridAndNothingElse() {
    TreeAutomaton automaton = GRID.automaton();

    assertThat(automaton.accepts(Tree.parse("{${a{a{b}}{b}}{b{a{a}{b}}{b{a}}}}"))).isTrue();
    assertThat(automaton.accepts(Tree.parse("{${b}{a}}"))).isFalse();
    assertThat(automaton.accepts(Tree.parse("{${a{a}}{b}}"))).isFalse();
    assertThat(automaton.accepts(Tree.empty())).isFalse();
    assertThat(automaton.states(Tree.parse("{a{b}}"))).containsExactly("A");
    assertThat(automaton.grammar()).isEqualTo(GRID);
  }

  @Property(seed = "1", tries = 30)
  void aTreeGrammarDrawsTreesThatItsAutomatonAccepts(@ForAll long seed) {
    Tree tree = GRID.sample(new Random(seed), 40);

    assertThat(tree.size()).isBetween(3, 40);
    assertThat(GRID.automaton().accepts(tree)).isTrue();
  }

  @Test
  void aTreeMayBeAHundredThousandDeep() {
    Tree path = Tree.of("a");
    for (int i = 0; i < 100_000; i++) {
      path = Tree.of(i % 2 == 0 ? "b" : "a", path);
    }

    assertThat(GRID.automaton().accepts(Tree.of("$", path, Tree.of("b")))).isTrue();
  }
}
