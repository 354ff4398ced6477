package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;

/** A terminal or a nonterminal. The two may share a name. */
public record Symbol(String name, boolean isTerminal) {
  public Symbol {
    Require.that(!name.isEmpty(), "a symbol needs a name; an empty rule has no symbols at all");
  }

  /** Returns a symbol that appears in sentences. */
  public static Symbol terminal(String name) {
    return new Symbol(name, true);
  }

  /** Returns a symbol that rules rewrite. */
  public static Symbol nonterminal(String name) {
    return new Symbol(name, false);
  }

  /** Returns the symbol as a grammar's text spells it. */
  @Override
  public String toString() {
    String quote = !isTerminal ? "" : name.contains("'") ? "\"" : "'";
    return quote + name + quote;
  }
}
