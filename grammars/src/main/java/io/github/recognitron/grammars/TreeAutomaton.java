package io.github.recognitron.grammars;

import io.github.recognitron.core.Tree;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An automaton that reads a tree from its leaves up (Suto, equation 9). It may be nondeterministic.
 * Immutable, and safe at any depth.
 */
public record TreeAutomaton(List<Move> moves, List<String> accepting) {
  /** A node with this label, whose children are in these states, may be in state {@code to}. */
  public record Move(String label, List<String> children, String to) {
    public Move {
      children = List.copyOf(children);
    }

    private boolean fits(List<Set<String>> below) {
      return below.size() == children.size()
          && IntStream.range(0, below.size()).allMatch(k -> below.get(k).contains(children.get(k)));
    }
  }

  public TreeAutomaton {
    moves = List.copyOf(moves);
    accepting = List.copyOf(accepting);
  }

  /** Returns the states in which the root can be, in alphabetical order. */
  public Set<String> states(Tree tree) {
    if (tree.isEmpty()) {
      return Set.of();
    }
    Map<String, List<Move>> byLabel = moves.stream().collect(Collectors.groupingBy(Move::label));
    return tree.<Set<String>>fold(
        (node, below) ->
            byLabel.getOrDefault(node.label(), List.of()).stream()
                .filter(move -> move.fits(below))
                .map(Move::to)
                .collect(Collectors.toCollection(TreeSet::new)));
  }

  /** Returns whether the root can be in an accepting state. */
  public boolean accepts(Tree tree) {
    return accepting.stream().anyMatch(states(tree)::contains);
  }

  /** Returns the grammar of the same trees, whose nonterminals are the states. */
  public TreeGrammar grammar() {
    return new TreeGrammar(
        accepting,
        moves.stream()
            .map(move -> new TreeGrammar.Expansion(move.to(), move.label(), move.children()))
            .toList());
  }
}
