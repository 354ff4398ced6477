package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Job;
import io.github.recognitron.grammars.Channel;
import io.github.recognitron.grammars.Corrector;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Parser;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import io.github.recognitron.trees.cluster.MatrixFormat;
import io.github.recognitron.trees.cluster.QuartetSearch;
import io.github.recognitron.trees.cluster.TreeScorer;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;

/** Parses and trees. */
final class Structures {
  private Structures() {}

  static Work<?> parse(Workspace space) throws IOException {
    Parser parser = Parser.of(grammar(space));
    Symbols sentence = Symbols.characters(sentence());
    return new Work<>(
        () -> parser.parse(sentence).orElseThrow(),
        parse -> String.join("", parse.sentence().list()).chars().asDoubleStream().toArray());
  }

  /** Ours has three symbols garbled, and must find the parse that the peer finds without them. */
  static Work<?> correct(Workspace space) throws IOException {
    Corrector corrector = Corrector.likeliest(grammar(space), new Channel(0.03, 1e-4, 1e-4));
    String sentence = sentence();
    char[] garbled = sentence.toCharArray();
    for (int k = 0; k < 3; k++) {
      garbled[sentence.indexOf("bbb", k * garbled.length / 3) + 1] = 'c';
    }
    Symbols input = Symbols.characters(new String(garbled));
    return Work.scored(
        () -> corrector.correct(input).orElseThrow(),
        correction -> correction.parse().logProbability());
  }

  static Work<?> quartet(Workspace space) throws IOException {
    Job job = Workspace.ONE_THREAD;
    try (BufferedReader in = Files.newBufferedReader(space.data().path("trees/ncd56.tsv"))) {
      DistanceMatrix matrix = MatrixFormat.ofFile("ncd56.tsv").read(in);
      return Work.scored(
          () -> QuartetSearch.best().run(matrix, job),
          result -> TreeScorer.of(matrix, job).score(result.tree()).s());
    }
  }

  /** Returns the outline of a chromosome: two arms of 50 symbols. */
  private static String sentence() {
    int side = Workspace.QUICK ? 3 : 11;
    String outer = "b".repeat(side + 1);
    String inner = "b".repeat(side);
    return ("c" + outer + "a" + inner + "d" + inner + "a" + outer).repeat(2);
  }

  private static Grammar grammar(Workspace space) throws IOException {
    String text =
        Files.readString(space.data().path("grammars/chromosome-stochastic-uniform.pcfg"));
    space.share("grammar", text);
    space.share("sentence", sentence());
    return Grammar.parse(text);
  }
}
