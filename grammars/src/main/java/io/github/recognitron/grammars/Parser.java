package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An exact parser for any context-free grammar. Time is linear in the string for a regular grammar,
 * and at worst cubic. Immutable. Text is read as {@link Grammar#split} reads it.
 */
public final class Parser {
  private final Layout layout;
  private final Weights best;

  /** Made at first use, since a grammar whose sums do not settle still has best parses. */
  private volatile @Nullable Weights total;

  private Parser(Grammar grammar) {
    layout = new Layout(grammar);
    best = weights(layout, Algebra.BEST);
  }

  /** Prepares a grammar for parsing. */
  public static Parser of(Grammar grammar) {
    return new Parser(grammar);
  }

  private static Weights weights(Layout layout, Algebra algebra) {
    return new Weights(layout, algebra, Weights::surprise, terminal -> Algebra.NEVER);
  }

  /** Returns whether the text is a sentence of the grammar. */
  public boolean accepts(String text) {
    return accepts(layout.grammar.split(text));
  }

  /** Returns whether the string is a sentence of the grammar. */
  public boolean accepts(Symbols string) {
    return chart(best, string, null).cost() < Algebra.NEVER;
  }

  /** Returns a likeliest parse of the text, if it has any. */
  public Optional<Parse> parse(String text) {
    return parse(layout.grammar.split(text));
  }

  /** Returns a likeliest parse of the string, if it has any. */
  public Optional<Parse> parse(Symbols string) {
    Chart chart = chart(best, string, null);
    return chart.cost() < Algebra.NEVER
        ? Optional.of(Trace.of(chart, layout, string).parse())
        : Optional.empty();
  }

  /** Returns the natural logarithm of the text's probability, as for a string. */
  public double logProbability(String text) {
    return logProbability(layout.grammar.split(text));
  }

  /** Returns the natural logarithm of the summed probability of all parses; −∞ if there is none. */
  public double logProbability(Symbols string) {
    return 0 - chart(total(), string, null).cost();
  }

  /** Adds a sentence's expected uses of each rule, and returns its log probability. */
  double addRuleUses(Symbols sentence, double times, double[] uses) {
    Forest forest = new Forest();
    Chart chart = chart(total(), sentence, forest);
    Require.that(chart.cost() < Algebra.NEVER, "it is not a sentence of the grammar");
    double[] own = forest.ruleUses(chart, layout);
    Arrays.setAll(uses, r -> uses[r] + times * own[r]);
    return -chart.cost();
  }

  private Weights total() {
    Weights known = total;
    if (known == null) {
      known = weights(layout, Algebra.TOTAL);
      total = known;
    }
    return known;
  }

  private Chart chart(Weights weights, Symbols string, @Nullable Forest forest) {
    Reading[] input =
        layout.input(string, symbol -> Reading.exactly(layout.node(Symbol.terminal(symbol))));
    return Chart.of(weights, input, forest);
  }
}
