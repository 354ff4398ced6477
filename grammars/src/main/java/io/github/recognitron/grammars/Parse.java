package io.github.recognitron.grammars;

import io.github.recognitron.core.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One derivation of a sentence, by the grammar's own rules. Immutable, and safe at any depth. */
public final class Parse {
  private final List<Rule> rules;

  Parse(List<Rule> rules) {
    this.rules = List.copyOf(rules);
  }

  /** Returns the rules in the order of a leftmost derivation. */
  public List<Rule> rules() {
    return rules;
  }

  /** Returns the natural logarithm of the product of the rules' probabilities. */
  public double logProbability() {
    return rules.stream().mapToDouble(rule -> Math.log(rule.probability())).sum();
  }

  /** Returns the terminals that were derived. */
  public Symbols sentence() {
    List<String> sentence = new ArrayList<>();
    Deque<Symbol> pending = new ArrayDeque<>(List.of(Symbol.nonterminal(rules.get(0).left())));
    Iterator<Rule> next = rules.iterator();
    while (!pending.isEmpty()) {
      Symbol symbol = pending.pop();
      if (symbol.isTerminal()) {
        sentence.add(symbol.name());
      } else {
        List<Symbol> right = next.next().right();
        for (int k = right.size() - 1; k >= 0; k--) {
          pending.push(right.get(k));
        }
      }
    }
    return new Symbols(sentence);
  }

  /** Returns the parse tree. Its leaves are terminals, and nonterminals that took an empty rule. */
  public Tree tree() {
    Deque<Tree> done = new ArrayDeque<>();
    for (int r = rules.size() - 1; r >= 0; r--) {
      List<Tree> children = new ArrayList<>();
      for (Symbol symbol : rules.get(r).right()) {
        children.add(symbol.isTerminal() ? Tree.of(symbol.name()) : done.pop());
      }
      done.push(Tree.of(rules.get(r).left(), children));
    }
    return done.pop();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Parse parse && rules.equals(parse.rules);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  /** Returns the tree in bracket form. */
  @Override
  public String toString() {
    return tree().toString();
  }
}
