package io.github.recognitron.grammars;

import io.github.recognitron.core.Tree;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * An expansive tree grammar (Suto, equations 5-8), in which each rule grows one node. Immutable.
 *
 * @param starts the nonterminals from which a tree may grow
 */
public record TreeGrammar(List<String> starts, List<Expansion> rules) {
  /** The rule that turns a nonterminal into a node with a label, above more nonterminals. */
  public record Expansion(String left, String label, List<String> children) {
    public Expansion {
      children = List.copyOf(children);
    }

    /** Returns the rule; without children, it makes a leaf. */
    public static Expansion of(String left, String label, String... children) {
      return new Expansion(left, label, Arrays.asList(children));
    }
  }

  public TreeGrammar {
    starts = List.copyOf(starts);
    rules = List.copyOf(rules);
  }

  /** Returns the grammar with one start symbol. */
  public static TreeGrammar of(String start, Expansion... rules) {
    return new TreeGrammar(List.of(start), Arrays.asList(rules));
  }

  /** Returns the automaton that accepts this grammar's trees, whose states are the nonterminals. */
  public TreeAutomaton automaton() {
    return new TreeAutomaton(
        rules.stream()
            .map(rule -> new TreeAutomaton.Move(rule.label(), rule.children(), rule.left()))
            .toList(),
        starts);
  }

  /** Draws a tree of at most {@code largest} nodes, choosing evenly among a nonterminal's rules. */
  public Tree sample(RandomGenerator random, int largest) {
    // A string grammar spells the rules' numbers in preorder. Prefixes keep its root's name apart.
    Grammar.Builder spelling = Grammar.builder("root");
    starts.forEach(start -> spelling.rule("root", Symbol.nonterminal("_" + start)));
    for (int r = 0; r < rules.size(); r++) {
      Stream<Symbol> below = rules.get(r).children().stream().map(c -> Symbol.nonterminal("_" + c));
      Stream<Symbol> number = Stream.of(Symbol.terminal(Integer.toString(r)));
      spelling.rule("_" + rules.get(r).left(), 1, Stream.concat(number, below).toList());
    }
    Symbols numbers = spelling.build().sample(random, largest).sentence();
    Deque<Tree> done = new ArrayDeque<>();
    for (int i = numbers.size() - 1; i >= 0; i--) {
      Expansion rule = rules.get(Integer.parseInt(numbers.get(i)));
      done.push(Tree.of(rule.label(), rule.children().stream().map(child -> done.pop()).toList()));
    }
    return done.pop();
  }
}
