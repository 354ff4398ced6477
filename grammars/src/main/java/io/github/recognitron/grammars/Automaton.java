package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A finite automaton (Suto, equation 3), which may be nondeterministic. Immutable.
 *
 * @param moves in any order; one whose symbol is empty reads nothing
 */
public record Automaton(String start, List<String> accepting, List<Move> moves) {
  private static final int MOST_STATES = 100_000;

  /** A transition: δ({@code from}, {@code symbol}) holds {@code to}. */
  public record Move(String from, String symbol, String to) {}

  public Automaton {
    accepting = List.copyOf(accepting);
    moves = List.copyOf(moves);
  }

  /**
   * Returns the automaton of a regular grammar: one whose rules have at most one nonterminal,
   * either always last or always first. Probabilities are dropped.
   *
   * @throws IllegalArgumentException naming a rule that does not fit
   */
  public static Automaton of(Grammar grammar) {
    List<Rule> rules = grammar.rules().stream().filter(rule -> rule.probability() > 0).toList();
    Optional<Rule> notRight = rules.stream().filter(rule -> !isLinear(rule, true)).findFirst();
    Optional<Rule> notLeft = rules.stream().filter(rule -> !isLinear(rule, false)).findFirst();
    if (notRight.isPresent() && notLeft.isPresent()) {
      throw Require.failure(
          "the grammar is not regular: a nonterminal is not last in %s, and not first in %s",
          notRight.get(), notLeft.get());
    }
    boolean toRight = notRight.isEmpty();
    Set<String> taken = new HashSet<>(grammar.undefined());
    grammar.rules().forEach(rule -> taken.add(rule.left()));
    Iterator<String> fresh =
        Stream.iterate(0, i -> i + 1).map(i -> "q" + i).filter(q -> !taken.contains(q)).iterator();
    String outside = fresh.next();
    List<Move> moves = new ArrayList<>();
    for (Rule rule : rules) {
      List<String> word = names(rule, true);
      String other = names(rule, false).stream().findFirst().orElse(outside);
      String from = toRight ? rule.left() : other;
      for (int k = 0; k < word.size() - 1; k++) {
        String between = fresh.next();
        moves.add(new Move(from, word.get(k), between));
        from = between;
      }
      String last = word.isEmpty() ? "" : word.get(word.size() - 1);
      moves.add(new Move(from, last, toRight ? other : rule.left()));
    }
    return toRight
        ? new Automaton(grammar.start(), List.of(outside), moves)
        : new Automaton(outside, List.of(grammar.start()), moves);
  }

  private static boolean isLinear(Rule rule, boolean toRight) {
    int allowed = toRight ? rule.right().size() - 1 : 0;
    return IntStream.range(0, rule.right().size())
        .allMatch(k -> k == allowed || rule.right().get(k).isTerminal());
  }

  private static List<String> names(Rule rule, boolean terminal) {
    return rule.right().stream().filter(s -> s.isTerminal() == terminal).map(Symbol::name).toList();
  }

  /** Returns the right-linear grammar of the same language, whose nonterminals are the states. */
  public Grammar grammar() {
    Grammar.Builder grammar = Grammar.builder(start);
    for (Move move : moves) {
      Symbol to = Symbol.nonterminal(move.to());
      List<Symbol> right =
          move.symbol().isEmpty() ? List.of(to) : List.of(Symbol.terminal(move.symbol()), to);
      grammar.rule(move.from(), 1, right);
    }
    accepting.forEach(grammar::rule);
    if (!accepting.contains(start) && moves.stream().noneMatch(m -> m.from().equals(start))) {
      // A start symbol needs a rule, and this one derives nothing.
      grammar.rule(start, Symbol.nonterminal(start));
    }
    return grammar.build();
  }

  /** Returns whether some path reads the string and ends in an accepting state (equation 4). */
  public boolean accepts(Symbols string) {
    Table table = new Table(moves);
    Set<String> states = table.close(List.of(start));
    for (String symbol : string.list()) {
      states = table.after(states, symbol);
    }
    return accepting.stream().anyMatch(states::contains);
  }

  /**
   * Returns an automaton of the same language with at most one move for each state and symbol.
   *
   * @throws IllegalArgumentException if that takes more than 100,000 states
   */
  public Automaton deterministic() {
    Table table = new Table(moves);
    List<String> alphabet =
        moves.stream().map(Move::symbol).filter(symbol -> !symbol.isEmpty()).distinct().toList();
    List<Set<String>> found = new ArrayList<>(List.of(table.close(List.of(start))));
    Map<Set<String>, String> names = new HashMap<>(Map.of(found.get(0), "q0"));
    Set<String> finals = Set.copyOf(accepting);
    List<String> ends = new ArrayList<>();
    List<Move> steps = new ArrayList<>();
    for (int q = 0; q < found.size(); q++) {
      Require.that(q < MOST_STATES, "a deterministic automaton needs over %d states", MOST_STATES);
      if (found.get(q).stream().anyMatch(finals::contains)) {
        ends.add("q" + q);
      }
      for (String symbol : alphabet) {
        Set<String> next = table.after(found.get(q), symbol);
        if (!next.isEmpty()) {
          String name = names.computeIfAbsent(next, unused -> "q" + found.size());
          if (names.size() > found.size()) {
            found.add(next);
          }
          steps.add(new Move("q" + q, symbol, name));
        }
      }
    }
    return new Automaton("q0", ends, steps);
  }

  /** The moves, found by state and symbol. */
  private static final class Table {
    private final Map<List<String>, List<Move>> moves;

    Table(List<Move> moves) {
      this.moves =
          moves.stream().collect(Collectors.groupingBy(m -> List.of(m.from(), m.symbol())));
    }

    Set<String> after(Set<String> states, String symbol) {
      return close(states.stream().flatMap(state -> targets(state, symbol)).toList());
    }

    /** Adds the states that moves reach without reading. */
    Set<String> close(List<String> states) {
      Set<String> closed = new HashSet<>(states);
      Deque<String> pending = new ArrayDeque<>(closed);
      while (!pending.isEmpty()) {
        targets(pending.pop(), "").filter(closed::add).forEach(pending::push);
      }
      return closed;
    }

    private Stream<String> targets(String state, String symbol) {
      return moves.getOrDefault(List.of(state, symbol), List.of()).stream().map(Move::to);
    }
  }
}
