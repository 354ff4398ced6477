package io.github.recognitron.trees.prosody;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Tree;
import io.github.recognitron.trees.prosody.SentenceTrees.Branch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProsodyTreeTest {
  private static List<Stroke> segment(double[] contour, long seed) {
    List<Stroke> strokes = new ArrayList<>();
    HoughSegmenter segmenter = new HoughSegmenter(0.01, 1, seed, strokes::add);
    Arrays.stream(contour).forEach(segmenter);
    segmenter.flush();
    return strokes;
  }

  @Property(seed = "1", tries = 30)
  void findsTheLinesOfANoisyContourWithOutliers(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] contour = new double[150];
    Arrays.setAll(
        contour,
        t ->
            (t < 40 ? 0.3 * t : t < 90 ? 24 - 0.3 * t : t < 110 ? Double.NaN : 5)
                + random.nextDouble(-0.2, 0.2));
    contour[20] += 12;
    contour[70] -= 12;
    contour[130] = Double.POSITIVE_INFINITY;

    List<Stroke> strokes = segment(contour, seed);

    assertThat(strokes.stream().mapToDouble(Stroke::start).toArray())
        .containsExactly(new double[] {0, 0.4, 1.1}, within(0.04));
    assertThat(strokes.stream().mapToDouble(s -> (s.to() - s.from()) / s.seconds()).toArray())
        .containsExactly(new double[] {30, -30, 0}, within(2.0));
    assertThat(segment(contour, seed)).isEqualTo(strokes);
  }

  @Test
  void deliversStrokesBeforeTheContourEnds() {
    List<Stroke> strokes = new ArrayList<>();
    DoubleStream.generate(() -> 7)
        .limit(1000)
        .forEach(new HoughSegmenter(0.01, 1, 0, strokes::add));

    assertThat(strokes).hasSize(3).allMatch(stroke -> stroke.from() == 7 && stroke.to() == 7);
  }

  @Test
  void splitsWhereMovementsDifferInEitherDirection() {
    // With half a step added, the movements are 1, 1, 2, 8, 8 and 1.
    double[] movements = {0, 0, 1, 7, -7, 0};
    List<Stroke> strokes =
        IntStream.range(0, 6)
            .mapToObj(i -> new Stroke(i, i + 1, -movements[i] / 2, movements[i] / 2))
            .toList();

    assertThat(new SentenceTrees(2, List.of(3.0, 1.5), Set.of(Branch.PHRASES)).tree(strokes))
        .hasToString("{phrases{{{level+0}{level+0}}{level+0}}{{rise+0}{fall+0}}{level+0}}");
    assertThat(new SentenceTrees(2, List.of(), Set.of(Branch.PHRASES)).tree(strokes).height())
        .isOne();
  }

  @Test
  void outlineAndLengthIgnoreWhenAndHowHighTheSentenceWas() {
    SentenceTrees trees = SentenceTrees.of(2);
    Tree tree = trees.tree(List.of(new Stroke(0, 0.25, 4, 4), new Stroke(0.75, 1, 0, 0)));

    assertThat(tree.children().get(0)).hasToString("{phrases{level+1}{level-1}}");
    assertThat(tree.children().get(1).toString().replaceAll("[^hl_]", ""))
        .endsWith("h".repeat(12) + "_".repeat(24) + "l".repeat(12));
    assertThat(tree.children().get(2).children()).hasSize(20);
    assertThat(trees.tree(List.of(new Stroke(3, 3.25, 16, 16), new Stroke(3.75, 4, 12, 12))))
        .isEqualTo(tree);
    assertThat(trees.tree(List.of())).isEqualTo(Tree.empty());
  }

  @Test
  void refusesThresholdsThatDoNotNest() {
    assertThatThrownBy(() -> new SentenceTrees(2, List.of(2.0, 3.0), Set.of(Branch.PHRASES)))
        .hasMessageContaining("must fall");
  }
}
