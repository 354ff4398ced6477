package io.github.recognitron.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class TreeDistanceTest {
  private static final TreeDistance DISTANCE = new TreeDistance();

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/tree-distance-cases.tsv", delimiter = '\t', numLinesToSkip = 1)
  void givesTheWorkedValuesExactly(String name, String first, String second, String fraction) {
    String[] parts = (fraction + "/1").split("/", -1);
    double expected = Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]);

    assertThat(DISTANCE.between(Tree.parse(first), Tree.parse(second))).isEqualTo(expected);
    assertThat(DISTANCE.between(Tree.parse(second), Tree.parse(first))).isEqualTo(expected);
  }

  @Property(seed = "1", tries = 2000)
  void isSymmetricAndZeroJustOnEqualTrees(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Tree first = tree(random, random.nextInt(random.nextInt(2, 30)));
    Tree second = tree(random, random.nextInt(random.nextInt(2, 30)));
    double distance = DISTANCE.between(first, second);

    assertThat(DISTANCE.between(second, first)).isEqualTo(distance);
    assertThat(distance == 0).isEqualTo(first.equals(second));
    assertThat(DISTANCE.between(first, Tree.parse(first.toString()))).isZero();
  }

  @Property(seed = "1", tries = 2000)
  void itsEditsGiveTheTargetAndSumToIt(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    checkEdits(tree(random, random.nextInt(30)), tree(random, random.nextInt(30)));
  }

  @Test
  void namesEachKindOfEdit() {
    assertThat(DISTANCE.edits(Tree.parse("{r{a{x}}{b}}"), Tree.parse("{s{n{a{x}}{y}}{b}}")))
        .containsExactly(
            new TreeEdit.Relabel(0, 0, "s"), new TreeEdit.Wrap(1, 1, Tree.parse("{n{*}{y}}"), 1));
    assertThat(DISTANCE.edits(Tree.parse("{r{n{y}{a}}}"), Tree.parse("{r{a}{b{c}}}")))
        .containsExactly(
            new TreeEdit.Insert(0, 1, 1, Tree.parse("{b{c}}")), new TreeEdit.Unwrap(1, 1, 3, 2));
    assertThat(DISTANCE.edits(Tree.parse("{r{a}{x}{b}}"), Tree.parse("{r{b}{a}}")))
        .containsExactly(new TreeEdit.Delete(2, 1, 1), new TreeEdit.Swap(0, 1, 0, 1));
  }

  @Test
  void comparesVeryDeepAndVeryWideTrees() {
    Tree deep = Tree.parse("{a".repeat(100_000) + "{x}" + "}".repeat(100_000));
    Tree other = Tree.parse("{a".repeat(100_000) + "{y}" + "}".repeat(100_000));
    List<Tree> row = IntStream.range(0, 100_000).mapToObj(i -> Tree.of("n" + i)).toList();
    List<Tree> rotated = new ArrayList<>(row);
    Collections.rotate(rotated, 1);

    assertThat(DISTANCE.between(deep, other)).isCloseTo(1 / 100_001.0, within(1e-18));
    assertThat(DISTANCE.between(Tree.of("r", row), Tree.of("r", rotated))).isEqualTo(99_999 / 2.0);
    checkEdits(deep, other);
    checkEdits(Tree.parse("{a{x}}"), deep);
  }

  @Test
  void padsInnerNodesToTheWidest() {
    assertThat(TreeDistance.padded(Tree.parse("{r{a{x}}{b}{c{y}{z}}}")))
        .hasToString("{r{a{x}{*}{*}}{b}{c{y}{z}{*}}}");
    assertThat(TreeDistance.padded(Tree.empty())).isEqualTo(Tree.empty());
  }

  private static void checkEdits(Tree source, Tree target) {
    List<TreeEdit> edits = DISTANCE.edits(source, target);

    assertThat(TreeEdit.apply(edits, source)).isEqualTo(target);
    assertThat(edits.stream().mapToDouble(TreeEdit::cost).sum())
        .isCloseTo(DISTANCE.between(source, target), within(1e-9));
  }

  /** Two labels make equal subtrees, and so every rule of pairing, common. */
  private static Tree tree(SplittableRandom random, int size) {
    List<Tree> children = new ArrayList<>();
    for (int left = size - 1; left > 0; left -= children.get(children.size() - 1).size()) {
      children.add(tree(random, 1 + random.nextInt(1 + random.nextInt(left))));
    }
    return size == 0 ? Tree.empty() : Tree.of(random.nextBoolean() ? "a" : "b", children);
  }
}
