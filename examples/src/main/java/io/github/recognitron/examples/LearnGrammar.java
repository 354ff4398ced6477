package io.github.recognitron.examples;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Tree;
import io.github.recognitron.grammars.Correction;
import io.github.recognitron.grammars.Corrector;
import io.github.recognitron.grammars.EditCosts;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Inference;
import io.github.recognitron.grammars.Parser;
import io.github.recognitron.grammars.Symbols;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Parses, repairs and draws sentences, and then learns their grammar back. */
public final class LearnGrammar {
  private LearnGrammar() {}

  /** Prints what each step finds. */
  public static void main(String[] args) {
    Grammar sums = Grammar.parse("S -> 'x' '+' S [0.7] | 'x' [0.3]");

    Parser parser = Parser.of(sums);
    Tree tree = parser.parse("x+x").orElseThrow().tree();
    double logProbability = parser.logProbability("x+x");
    System.out.printf(Locale.ROOT, "%s %.2f%n", tree, Math.exp(logProbability));

    EditCosts costs = EditCosts.unit().withInsertion("x", 0.5);
    Correction repair = Corrector.nearest(sums, costs).correct("x++x").orElseThrow();
    System.out.println(repair.sentence() + " " + repair.edits());

    Random random = new Random(1);
    List<Symbols> sentences =
        Stream.generate(() -> sums.sample(random, 99).sentence()).limit(1000).toList();
    Grammar even = Grammar.parse("S -> 'x' '+' S | 'x'");
    Grammar weighed = Inference.ruleProbabilities(even, sentences, 0, Job.defaults());
    Grammar learned = Inference.regular(sentences, Job.defaults());
    for (Grammar grammar : List.of(weighed, learned)) {
      grammar
          .rules()
          .forEach(r -> System.out.printf(Locale.ROOT, "%s [%.1f]%n", r, r.probability()));
    }
  }
}
