package io.github.recognitron.trees.cluster;

import static io.github.recognitron.trees.cluster.Samples.JOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class QuartetSearchTest {
  @Property(seed = "1", tries = 40)
  void scoresMatchTheDefinitions(@ForAll @IntRange(min = 4, max = 16) int n, @ForAll long seed) {
    DistanceMatrix matrix = Samples.noise(n, seed);
    ClusterTree tree = Samples.tree(n, seed);

    assertClose(TreeScorer.of(matrix, JOB).score(tree), Samples.score(tree, matrix));
  }

  @Test
  void scoresBushyTreesAndSkipsNodesThatDoNotBranch() {
    DistanceMatrix matrix = Samples.noise(7, 1);
    TreeScorer scorer = TreeScorer.of(matrix, JOB);
    ClusterTree bushy = ClusterTree.parse("(i0,(i3,i1,i2),(i4,i6),i5);");
    ClusterTree plain = ClusterTree.parse("(i0,(i3,(i1,i2)),((i4,i6),i5));");

    assertClose(scorer.score(bushy), Samples.score(bushy, matrix));
    assertClose(
        scorer.score(ClusterTree.parse("(((i0,(i3,((i1),i2))),(((i4,i6),i5))));")),
        Samples.score(plain, matrix));
  }

  @Test
  void refusesATreeOfOtherItems() {
    TreeScorer scorer = TreeScorer.of(Samples.noise(3, 1), JOB);

    assertThatThrownBy(() -> scorer.score(ClusterTree.parse("(i0,i1);")))
        .hasMessageContaining("no leaf 'i2'");
    assertThatThrownBy(() -> scorer.score(ClusterTree.parse("(i0,i1,i1);")))
        .hasMessageContaining("twice");
    assertThatThrownBy(() -> scorer.score(ClusterTree.parse("(i0,i1,x);")))
        .hasMessageContaining("'x' is not among");
  }

  @Test
  void aSampleOfQuartetsComesCloseToAllOfThem() {
    DistanceMatrix matrix = Samples.noise(30, 1);
    ClusterTree tree = ClusterTree.neighbourJoining(matrix, JOB);

    assertThat(new QuartetTally(matrix, new LeafPaths(tree, matrix.names())).ofSample(200_000))
        .isCloseTo(Samples.score(tree, matrix).s(), within(0.005));
  }

  @Property(seed = "1", tries = 20)
  void pricesStayTrueOverManyMoves(@ForAll @IntRange(min = 5, max = 14) int n, @ForAll long seed) {
    DistanceMatrix matrix = Samples.noise(n, seed);
    SplittableRandom random = new SplittableRandom(seed);
    Topology start = Topology.random(n, random);
    Moves cost = new Regrafting(matrix.rescaled(), start.copy());
    Moves misfit = new PathFit(matrix.rescaled(), start, PathFit.Aim.MISFIT, Double.MAX_VALUE);
    int[] places = new int[start.sockets()];
    double[] energies = new double[places.length];
    for (int move = 0; move < 30; move++) {
      int socket = random.nextInt(3 * n, places.length);
      int pick = random.nextInt(places.length);
      for (Moves state : List.of(cost, misfit)) {
        int count = state.price(state.tree().twin(socket), places, energies);
        if (count > 0) {
          state.moveTo(places[pick % count]);
          assertThat(state.energy()).isEqualTo(energies[pick % count]);
        }
      }
    }
    TreeScores truth = Samples.score(cost.tree().toTree(matrix.names()), matrix);
    double width = matrix.range().getMax() - matrix.range().getMin();

    assertThat(cost.energy()).isCloseTo(TreeScorer.of(matrix, JOB).costAt(truth.s()), within(1e-6));
    assertThat(width * Math.sqrt(misfit.energy())).isCloseTo(truth.tv2(), within(1e-6));
  }

  @Property(seed = "1", tries = 8)
  void findsTheBestOfAllTreesOfSixItems(@ForAll long seed) {
    DistanceMatrix matrix = Samples.noise(6, seed);
    List<TreeScores> all =
        IntStream.range(0, 1500)
            .mapToObj(i -> Samples.tree(6, i))
            .distinct()
            .map(tree -> Samples.score(tree, matrix))
            .toList();
    double highest = all.stream().mapToDouble(TreeScores::s).max().orElseThrow();
    double floor = 0.8 * highest;

    assertThat(all).hasSizeGreaterThanOrEqualTo(105);
    assertThat(Samples.score(QuartetSearch.best().run(matrix, JOB).tree(), matrix).s())
        .isCloseTo(highest, within(1e-9));
    assertThat(
            Samples.score(QuartetSearch.fittedAbove(floor).run(matrix, JOB).tree(), matrix).tv2())
        .isCloseTo(
            all.stream()
                .filter(t -> t.s() >= floor)
                .mapToDouble(TreeScores::tv2)
                .min()
                .orElseThrow(),
            within(1e-9));
  }

  @Test
  void fittingLowersTv2AboveTheFloorAlikeOnAnyThreads() {
    DistanceMatrix matrix = Samples.noise(16, 2);
    TreeScores best = Samples.score(QuartetSearch.best().run(matrix, JOB).tree(), matrix);
    QuartetSearch search = QuartetSearch.fittedAbove(best.s() - 0.03);
    QuartetSearch.Result result = search.run(matrix, JOB);

    assertThat(best.s())
        .isGreaterThan(Samples.score(ClusterTree.neighbourJoining(matrix, JOB), matrix).s());
    assertThat(result.finished()).isTrue();
    assertThat(Samples.score(result.tree(), matrix).s()).isGreaterThanOrEqualTo(best.s() - 0.03);
    assertThat(Samples.score(result.tree(), matrix).tv2()).isLessThan(best.tv2());
    assertThat(search.run(matrix, JOB.withThreads(8))).isEqualTo(result);
  }

  @Test
  void stopsWhenAskedAndRefusesAFloorOutOfReach() {
    DistanceMatrix matrix = Samples.noise(12, 3);
    QuartetSearch.Result hurried =
        QuartetSearch.best().withTimeLimit(Duration.ZERO).run(matrix, JOB);

    assertThat(hurried.finished()).isFalse();
    assertThat(hurried.tree().leaves()).hasSameElementsAs(matrix.names());
    assertThatThrownBy(() -> QuartetSearch.best().run(matrix, JOB.withCancellation(() -> true)))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> QuartetSearch.fittedAbove(0.999).run(matrix, JOB))
        .hasMessageContaining("the highest is 0.");
  }

  private static void assertClose(TreeScores found, TreeScores truth) {
    assertThat(new double[] {found.s(), found.tv1(), found.tv2()})
        .containsExactly(new double[] {truth.s(), truth.tv1(), truth.tv2()}, within(1e-9));
  }
}
