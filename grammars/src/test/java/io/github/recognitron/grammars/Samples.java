package io.github.recognitron.grammars;

/** Grammars that several tests use. */
final class Samples {
  /** Suto's figure 3. */
  static final Grammar MEDIAN =
      Grammar.parse(
          """
          S -> A A
          A -> 'c' B
          B -> F B E | H D J
          D -> F D E | 'd'
          E -> 'b'
          F -> 'b'
          H -> 'a'
          J -> 'a'
          """);

  static final Grammar ARITHMETIC =
      Grammar.parse(
          """
          E -> E '+' T | T
          T -> T '*' F | F
          F -> '(' E ')' | 'x'
          """);

  /** Suto's even numbers of 0s and of 1s, with the two rules that the paper leaves out. */
  static final Grammar PARITY =
      Grammar.parse(
          """
          S -> '1' A | '0' B
          A -> '0' C | '1' S | '1'
          B -> '1' C | '0' S | '0'
          C -> '0' A | '1' B
          """);

  private Samples() {}
}
