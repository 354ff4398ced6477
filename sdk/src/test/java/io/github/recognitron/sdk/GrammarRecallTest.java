package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.grammars.Channel;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.GrammarSimilarity;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Grammars and the recall engine are in sibling modules, and first meet here. */
class GrammarRecallTest {
  private static final List<Grammar> GRAMMARS =
      List.of(Grammar.parse("S -> 'a' S 'b' | 'a' 'b'"), Grammar.parse("S -> 'a' 'b' S |"));
  private static final RecallEngine<Symbols> ENGINE =
      RecallEngine.of(
              Symbols.space(),
              new IdentityOperator<>(),
              GrammarSimilarity.noisy(
                  GrammarSimilarity.categoriesOf(
                      List.of("nested", "repeated"), GRAMMARS, new double[] {3, 1}),
                  GRAMMARS,
                  new Channel(0.02, 0.02, 0.02)))
          .withMisfitLimit(0.3);
  private static final List<Symbols> STRINGS =
      Stream.of("aaaabbxb", "ababaabab", "xyzxyz", "").map(Symbols::characters).toList();

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    return Axioms.of(ENGINE.space(), ENGINE.operator(), STRINGS)
        .withSimilarity(ENGINE.similarity())
        .withClassifier(ENGINE.classifier())
        .withSelector(ENGINE.selector())
        .tests();
  }

  @Test
  void recallsNoisyStringsAfterSaving(@TempDir Path folder) throws IOException {
    ModelFile.save(ENGINE, folder.resolve("engine"));

    RecallEngine<Symbols> loaded = ModelFile.load(folder.resolve("engine"), RecallEngine.class);

    assertThat(loaded.recallAll(STRINGS))
        .map(recall -> recall.label().orElse("unknown"))
        .containsExactly("nested", "repeated", "unknown", "unknown");
  }
}
