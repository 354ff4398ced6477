package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.recognitron.core.codec.ModelFile;
import java.io.IOException;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeTest {
  @Test
  void readsAndWalksTheBracketForm() {
    Tree tree = Tree.parse(" {r{a{x}} {b}}\n");

    assertThat(tree).isEqualTo(Tree.of("r", Tree.of("a", Tree.of("x")), Tree.of("b")));
    assertThat(tree).hasToString("{r{a{x}}{b}}").isNotEqualTo(Tree.parse("{r{a}{x}{b}}"));
    assertThat(tree.preorder()).map(Tree::label).containsExactly("r", "a", "x", "b");
    assertThat(tree.postorder()).map(Tree::label).containsExactly("x", "a", "b", "r");
    assertThat(tree.<String>fold((node, below) -> node.label() + below))
        .isEqualTo("r[a[x[]], b[]]");
    assertThat(tree.size()).isEqualTo(4);
    assertThat(tree.height()).isEqualTo(2);
  }

  @Test
  void theEmptyTreeIsNotALeafWithoutALabel() {
    assertThat(Tree.parse("")).isEqualTo(Tree.empty()).hasToString("").isNotEqualTo(Tree.of(""));
    assertThatIllegalArgumentException().isThrownBy(() -> Tree.of("r", Tree.empty()));
  }

  @Test
  void tellsApartTreesWhoseHashesCollide() {
    assertThat(Tree.parse("{r{Aa}}"))
        .hasSameHashCodeAs(Tree.parse("{r{BB}}"))
        .isNotEqualTo(Tree.parse("{r{BB}}"));
  }

  @Property(seed = "1")
  void anyLabelReadsBackAsWritten(@ForAll String first, @ForAll String second) {
    Tree tree = Tree.of(first, Tree.of(second + "\\"), Tree.of(" {日本}, 'x' " + second));

    assertThat(Tree.parse(tree.toString())).isEqualTo(tree);
  }

  @ParameterizedTest
  @CsvSource({
    "{a{b}, character 1: this",
    "{a}{b}, character 4: expected the end",
    "{a{b}c}, character 6: expected",
    "a, character 1: expected",
    "{a\\b}, character 3: a backslash",
    "{a\\, character 3: a backslash"
  })
  void namesTheFault(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Tree.parse(text))
        .withMessageStartingWith(message);
  }

  @Test
  void survivesADepthOf100000(@TempDir Path folder) throws IOException {
    String text = "{a".repeat(100_000) + "}".repeat(100_000);
    Tree tree = Tree.parse(text);
    ModelFile.save(tree, folder.resolve("tree"));
    Tree loaded = ModelFile.load(folder.resolve("tree"), Tree.class);

    assertThat(loaded).isEqualTo(tree).hasSameHashCodeAs(tree).hasToString(text);
    assertThat(tree.<Integer>fold((node, below) -> below.isEmpty() ? 0 : below.get(0) + 1))
        .isEqualTo(tree.height())
        .isEqualTo(99_999);
  }
}
