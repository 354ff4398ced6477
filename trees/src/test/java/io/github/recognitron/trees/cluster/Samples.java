package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Matrices and trees for tests, and their scores straight from the definitions. */
final class Samples {
  static final Job JOB = Job.defaults().withThreads(1);

  private Samples() {}

  static List<String> names(int n) {
    return IntStream.range(0, n).mapToObj(i -> "i" + i).toList();
  }

  static DistanceMatrix noise(int n, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return DistanceMatrix.of(names(n), names(n), (a, b) -> 1 + random.nextDouble(), JOB);
  }

  static ClusterTree tree(int n, long seed) {
    return Topology.random(n, new SplittableRandom(seed)).toTree(names(n));
  }

  /** Sums the weights of the branches that have just one of two leaves below them. */
  static double[][] paths(ClusterTree tree, IntToDoubleFunction weight) {
    int n = tree.leaves().size();
    double[][] paths = new double[n][n];
    for (int node = 1; node < tree.size(); node++) {
      Set<String> below =
          tree.node(node).preorder().stream().map(Tree::label).collect(Collectors.toSet());
      for (int u = 0; u < n; u++) {
        for (int v = 0; v < n; v++) {
          paths[u][v] +=
              below.contains("i" + u) != below.contains("i" + v) ? weight.applyAsDouble(node) : 0;
        }
      }
    }
    return paths;
  }

  static double[][] lengths(ClusterTree tree) {
    return paths(tree, node -> tree.length(node).orElseThrow());
  }

  /** Scores a tree whose root has three children or more. */
  static TreeScores score(ClusterTree tree, DistanceMatrix matrix) {
    double[][] d = matrix.toArray();
    double[][] s = paths(tree, node -> 1);
    double cost = 0;
    double least = 0;
    double most = 0;
    List<double[]> pairs = new ArrayList<>();
    for (int u = 0; u < d.length; u++) {
      for (int v = 0; v < u; v++) {
        pairs.add(new double[] {d[u][v], s[u][v]});
        for (int w = 0; w < v; w++) {
          for (int x = 0; x < w; x++) {
            List<Double> costs = List.of(d[u][v] + d[w][x], d[u][w] + d[v][x], d[u][x] + d[v][w]);
            List<Double> steps = List.of(s[u][v] + s[w][x], s[u][w] + s[v][x], s[u][x] + s[v][w]);
            boolean resolved = Collections.min(steps) < Collections.max(steps);
            cost +=
                resolved
                    ? costs.get(steps.indexOf(Collections.min(steps)))
                    : Collections.max(costs);
            least += Collections.min(costs);
            most += Collections.max(costs);
          }
        }
      }
    }
    DoubleSummaryStatistics far = pairs.stream().mapToDouble(p -> p[0]).summaryStatistics();
    DoubleSummaryStatistics steps = pairs.stream().mapToDouble(p -> p[1]).summaryStatistics();
    double unit = (far.getMax() - far.getMin()) / (steps.getMax() - steps.getMin());
    double[] gaps =
        pairs.stream()
            .mapToDouble(p -> p[0] - far.getMin() - unit * (p[1] - steps.getMin()))
            .toArray();
    return new TreeScores(
        (most - cost) / (most - least),
        Arrays.stream(gaps).map(Math::abs).average().orElseThrow(),
        Math.sqrt(Arrays.stream(gaps).map(g -> g * g).sum()),
        true);
  }
}
