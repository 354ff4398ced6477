package io.github.recognitron.trees.cluster;

import java.util.SplittableRandom;

/** S(T) quartet by quartet, for trees that are too large or too bushy for the O(n²) sum. */
final class QuartetTally {
  private final DistanceMatrix matrix;
  private final LeafPaths paths;
  private double gained;
  private double possible;

  QuartetTally(DistanceMatrix matrix, LeafPaths paths) {
    this.matrix = matrix;
    this.paths = paths;
  }

  double ofAll() {
    for (int u = 0; u < matrix.size(); u++) {
      for (int v = 0; v < u; v++) {
        for (int w = 0; w < v; w++) {
          for (int x = 0; x < w; x++) {
            add(u, v, w, x);
          }
        }
      }
    }
    return score();
  }

  /** Draws the same quartets for every tree, so that their scores compare fairly. */
  double ofSample(int draws) {
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < draws; i++) {
      int u = random.nextInt(matrix.size());
      int v = random.nextInt(matrix.size());
      int w = random.nextInt(matrix.size());
      int x = random.nextInt(matrix.size());
      if (u != v && u != w && u != x && v != w && v != x && w != x) {
        add(u, v, w, x);
      }
    }
    return score();
  }

  private void add(int u, int v, int w, int x) {
    double first = matrix.get(u, v) + matrix.get(w, x);
    double second = matrix.get(u, w) + matrix.get(v, x);
    double third = matrix.get(u, x) + matrix.get(v, w);
    double worst = Math.max(first, Math.max(second, third));
    possible += worst - Math.min(first, Math.min(second, third));
    // On a tree the two longest pairings are equally long, and a shorter one is the tree's own.
    int firstSteps = paths.steps(u, v) + paths.steps(w, x);
    int secondSteps = paths.steps(u, w) + paths.steps(v, x);
    if (firstSteps != secondSteps) {
      gained += worst - (firstSteps < secondSteps ? first : second);
    } else if (paths.steps(u, x) + paths.steps(v, w) < firstSteps) {
      gained += worst - third;
    }
  }

  private double score() {
    return possible == 0 ? 1 : gained / possible;
  }
}
