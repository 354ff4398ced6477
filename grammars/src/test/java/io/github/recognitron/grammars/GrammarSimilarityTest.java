package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.testkit.Axioms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GrammarSimilarityTest {
  private static final List<Grammar> GRAMMARS =
      List.of(
          Grammar.parse("S -> 'a' S [0.6] | 'b' S [0.2] | [0.2]"),
          Grammar.parse("S -> 'a' S [0.2] | 'b' S [0.6] | [0.2]"),
          Grammar.parse("S -> 'c' S 'd' | 'c' 'd'"));
  private static final Categories<Symbols> CATEGORIES =
      GrammarSimilarity.categoriesOf(
          List.of("as", "bs", "nested"), GRAMMARS, new double[] {1, 2, 1});

  private static Stream<GrammarSimilarity> measures() {
    return Stream.of(
        GrammarSimilarity.exact(CATEGORIES, GRAMMARS),
        GrammarSimilarity.noisy(CATEGORIES, GRAMMARS, new Channel(0.02, 0.02, 0.02)),
        GrammarSimilarity.nearest(CATEGORIES, GRAMMARS, EditCosts.unit().withDeletion("x", 3)));
  }

  @TestFactory
  Stream<DynamicTest> axioms() {
    List<Symbols> samples =
        BruteForce.strings("abcd", 2).stream().map(Symbols::characters).toList();
    return measures()
        .flatMap(
            measure ->
                Axioms.of(Symbols.space(), new IdentityOperator<>(), samples)
                    .withSimilarity(measure)
                    .withClassifier(new SimilarityCut<>(measure, 0))
                    .withMutualExclusion()
                    .tests());
  }

  @Test
  void followsBayesRule() {
    GrammarSimilarity measure = GrammarSimilarity.exact(CATEGORIES, GRAMMARS);

    assertThat(measure.similarities(Symbols.characters("aab")).toArray())
        .containsExactly(new double[] {0.6, 0.4, 0}, within(1e-12));
    assertThat(measure.similarities(Symbols.characters("ccd")).hasEvidence()).isFalse();
  }

  @Test
  void theMisfitIsTheShareThatMustBeEdited() {
    GrammarSimilarity measure = GrammarSimilarity.nearest(CATEGORIES, GRAMMARS, EditCosts.unit());
    Symbols string = Symbols.characters("cxdd");

    assertThat(measure.logAffinities(string, CATEGORIES.all()).misfit()).isEqualTo(0.25);
    assertThat(measure.correct(string, 2).orElseThrow().sentence()).hasToString("ccdd");
  }

  @ParameterizedTest
  @MethodSource("measures")
  void isSavedWhole(GrammarSimilarity measure) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ModelFile.save(measure, file);

    GrammarSimilarity loaded =
        ModelFile.load(new ByteArrayInputStream(file.toByteArray()), GrammarSimilarity.class);

    for (String text : List.of("abb", "cxxd")) {
      assertThat(loaded.similarities(Symbols.characters(text)).toArray())
          .isEqualTo(measure.similarities(Symbols.characters(text)).toArray());
    }
  }

  @Test
  void refusesCategoriesThatNothingSetsApart() {
    List<Grammar> twins = Collections.nCopies(2, Grammar.parse("S -> 'a'"));

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> GrammarSimilarity.categoriesOf(List.of("x", "y"), twins, new double[] {1, 1}))
        .withMessage("the grammar of 'y': no sentence was found that sets it apart");
  }
}
