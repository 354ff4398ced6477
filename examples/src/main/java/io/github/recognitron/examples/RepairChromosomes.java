package io.github.recognitron.examples;

import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.grammars.Channel;
import io.github.recognitron.grammars.Correction;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.GrammarSimilarity;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import java.util.List;
import java.util.stream.Stream;

/**
 * Classifies and repairs the outlines of chromosomes, by the three grammars of Suto's figure 3. In
 * an outline, a is the tip of an arm, b its side, c the waist and d the gap between two arms.
 */
public final class RepairChromosomes {
  /** The rules that the three kinds share. */
  private static final String COMMON =
      """
      S -> A A
      E -> 'b'
      F -> 'b'
      H -> 'a'
      J -> 'a'
      """;

  private static final String MEDIAN =
      """
      A -> 'c' B
      B -> F B E | H D J
      D -> F D E | 'd'
      """;

  private static final String SUBMEDIAN =
      """
      A -> 'c' M
      M -> F B E
      B -> F B E | F L | R E
      L -> F L | H N J
      R -> R E | H N J
      N -> F D E
      D -> F D E | F G | W E
      G -> F G | 'd'
      W -> W E | 'd'
      """;

  private static final String ACROCENTRIC =
      """
      A -> 'c' B
      B -> F L | R E
      L -> F L | H D J
      R -> R E | H D J
      D -> F G | W E
      G -> F G | 'd'
      W -> W E | 'd'
      """;

  private RepairChromosomes() {}

  /** Prints the kind of each outline, and the edits that repair it. */
  public static void main(String[] args) {
    List<String> kinds = List.of("median", "submedian", "acrocentric");
    List<Grammar> grammars =
        Stream.of(MEDIAN, SUBMEDIAN, ACROCENTRIC).map(own -> Grammar.parse(COMMON + own)).toList();

    var categories = GrammarSimilarity.categoriesOf(kinds, grammars, new double[] {1, 1, 1});
    var measure = GrammarSimilarity.noisy(categories, grammars, new Channel(0.02, 0.02, 0.02));
    var engine =
        RecallEngine.of(Symbols.space(), new IdentityOperator<>(), measure).withMisfitLimit(0.25);

    for (String outline :
        List.of(
            "cbbbabbbdbbbabbbcbbbabbbdbbbabbb",
            "cbbbaabbbdbbbabbbcbbbabbbbbbabbb",
            "cbabbdbbbbabbbbcbbbbabbbbxbbab",
            "cadbbbbbabbbbbbcbbbbabbbbbbd",
            "dddddddddddddddd")) {
      Recall<Symbols> recall = engine.recall(Symbols.characters(outline));
      System.out.println(outline + ": " + recall.label().orElse("unknown"));
      if (recall.label().isPresent()) {
        Correction repair = measure.correct(recall.model(), recall.bestGuess()).orElseThrow();
        System.out.println("  " + repair.sentence() + " " + repair.edits());
      }
    }
  }
}
