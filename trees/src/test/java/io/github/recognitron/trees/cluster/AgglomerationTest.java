package io.github.recognitron.trees.cluster;

import static io.github.recognitron.trees.cluster.Samples.JOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgglomerationTest {
  @Property(seed = "1", tries = 30)
  void neighbourJoiningRecoversATreeFromItsPathLengths(
      @ForAll @IntRange(min = 3, max = 25) int n, @ForAll long seed) {
    double[] weights = new SplittableRandom(seed).doubles(2L * n, 0.01, 1).toArray();
    double[][] paths = Samples.paths(Samples.tree(n, seed), node -> weights[node]);

    double[][] found =
        Samples.lengths(
            ClusterTree.neighbourJoining(DistanceMatrix.of(Samples.names(n), paths), JOB));

    for (int i = 0; i < n; i++) {
      assertThat(found[i]).containsExactly(paths[i], within(1e-9));
    }
  }

  @Property(seed = "1", tries = 30)
  void skippingRowsChangesNoJoin(@ForAll boolean neighbours, @ForAll long seed) {
    DistanceMatrix matrix = Samples.noise(40, seed);
    ClusterTree tree =
        neighbours ? ClusterTree.neighbourJoining(matrix, JOB) : ClusterTree.upgma(matrix, JOB);

    assertThat(textbookClusters(matrix, neighbours)).hasSize(37).allMatch(tree::separates);
    assertThat(IntStream.range(1, tree.size()))
        .allMatch(node -> tree.length(node).orElseThrow() >= 0);
  }

  private static List<Set<String>> textbookClusters(DistanceMatrix matrix, boolean neighbours) {
    double[][] d = matrix.toArray();
    Map<Integer, Set<String>> alive = new TreeMap<>();
    matrix.names().forEach(name -> alive.put(alive.size(), new HashSet<>(Set.of(name))));
    List<Set<String>> joined = new ArrayList<>();
    while (alive.size() > 3) {
      double[] u = new double[d.length];
      alive
          .keySet()
          .forEach(
              i ->
                  alive
                      .keySet()
                      .forEach(k -> u[i] += neighbours ? d[i][k] / (alive.size() - 2) : 0));
      int[] pair =
          alive.keySet().stream()
              .flatMap(i -> alive.keySet().stream().filter(j -> j > i).map(j -> new int[] {i, j}))
              .min(Comparator.comparingDouble(p -> d[p[0]][p[1]] - u[p[0]] - u[p[1]]))
              .orElseThrow();
      Set<String> first = alive.remove(pair[0]);
      Set<String> second = alive.remove(pair[1]);
      for (int k : alive.keySet()) {
        double a = d[pair[0]][k];
        double b = d[pair[1]][k];
        d[k][pair[0]] =
            neighbours
                ? (a + b - d[pair[0]][pair[1]]) / 2
                : (first.size() * a + second.size() * b) / (first.size() + second.size());
        d[pair[0]][k] = d[k][pair[0]];
      }
      first.addAll(second);
      alive.put(pair[0], first);
      joined.add(Set.copyOf(first));
    }
    return joined;
  }

  @Test
  void upgmaWeighsClustersByTheirSizes() {
    double[][] d = {{0, 2, 4, 9}, {2, 0, 4, 9}, {4, 4, 0, 18}, {9, 9, 18, 0}};

    double[][] found =
        Samples.lengths(ClusterTree.upgma(DistanceMatrix.of(Samples.names(4), d), JOB));

    assertThat(found[0]).containsExactly(new double[] {0, 2, 4, 12}, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 | i0; | i0; | i0;",
        "2 | (i0:1,i1:1); | (i0:1,i1:1); | (i0,i1);",
        "3 | (i0:1,i1:1,i2:1); | ((i0:1,i1:1):0,i2:1); | (i0,i1,i2);"
      })
  void fewItemsHaveOneTree(int n, String joined, String averaged, String searched) {
    DistanceMatrix matrix = DistanceMatrix.of(Samples.names(n), Samples.names(n), (a, b) -> 2, JOB);

    assertThat(ClusterTree.neighbourJoining(matrix, JOB)).hasToString(joined);
    assertThat(ClusterTree.upgma(matrix, JOB)).hasToString(averaged);
    assertThat(QuartetSearch.fittedAbove(1).run(matrix, JOB).tree()).hasToString(searched);
    assertThat(TreeScorer.of(matrix, JOB).score(ClusterTree.parse(averaged)))
        .isEqualTo(new TreeScores(1, 0, 0, true));
  }

  @Test
  void distancesThatAreAllZeroFitAnyTree() {
    DistanceMatrix matrix = DistanceMatrix.of(Samples.names(9), new double[9][9]);

    assertThat(
            List.of(
                ClusterTree.neighbourJoining(matrix, JOB),
                ClusterTree.upgma(matrix, JOB),
                QuartetSearch.fittedAbove(0.9).run(matrix, JOB).tree()))
        .map(TreeScorer.of(matrix, JOB)::score)
        .containsOnly(new TreeScores(1, 0, 0, true));
  }

  @Test
  void aNegativeBranchGoesToItsNeighbour() {
    double[][] d = {{0, 1, 2, 2}, {1, 0, 9, 9}, {2, 9, 0, 2}, {2, 9, 2, 0}};

    assertThat(ClusterTree.neighbourJoining(DistanceMatrix.of(Samples.names(4), d), JOB).toString())
        .contains("(i0:0,i1:1)");
  }
}
