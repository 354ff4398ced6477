package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FoldsTest {
  @Property(seed = "1")
  void foldsKeepGroupsWholeAndEveryLabelTaught(@ForAll long seed) {
    Random random = new Random(seed);
    TrainingSet<Integer> examples =
        TrainingSet.of(
            IntStream.range(0, 1 + random.nextInt(30))
                .mapToObj(
                    i -> Example.of(i, "L" + random.nextInt(4)).withGroup("g" + random.nextInt(8)))
                .toList());
    List<Folds.Fold> folds = Folds.of(examples, 5, seed);
    for (Folds.Fold fold : folds) {
      assertThat(fold.taught().size() + fold.heldOut().size()).isEqualTo(examples.size());
      assertThat(fold.taught().stream().map(examples::category).distinct())
          .hasSameSizeAs(examples.labels());
      assertThat(fold.heldOut().stream().map(examples::group))
          .doesNotContainAnyElementsOf(fold.taught().stream().map(examples::group).toList());
    }
    assertThat(folds.stream().flatMap(fold -> fold.heldOut().stream())).doesNotHaveDuplicates();
  }

  @Test
  void eachLabelIsSpreadEvenly() {
    TrainingSet<Integer> examples =
        TrainingSet.of(
            IntStream.range(0, 50).mapToObj(i -> Example.of(i, i < 5 ? "rare" : "usual")).toList());
    assertThat(Folds.of(examples, 5, 0))
        .hasSize(5)
        .allSatisfy(
            fold -> assertThat(fold.heldOut()).hasSize(10).filteredOn(i -> i < 5).hasSize(1));
  }

  @Test
  void aLabelThatLiesInOneGroupIsNotBoundByIt() {
    TrainingSet<Integer> examples =
        TrainingSet.of(
            List.of(
                Example.of(0, "a").withGroup("x"),
                Example.of(1, "a").withGroup("x"),
                Example.of(2, "b").withGroup("x"),
                Example.of(3, "b").withGroup("x"),
                Example.of(4, "b").withGroup("y")));
    assertThat(examples.groups()).containsExactly(0, 1, 2, 2, 3);
    assertThat(examples.withGroupsJoined(new int[] {7, 8, 9, 7, 5}).groups())
        .containsExactly(0, 1, 0, 0, 2);
  }
}
