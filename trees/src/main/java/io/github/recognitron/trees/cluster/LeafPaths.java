package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The number of branches between each two items, counting only nodes where three or more meet. */
final class LeafPaths {
  /** A char holds any path, as there are at most {@link DistanceMatrix#MOST_ITEMS} leaves. */
  private final char[][] steps;

  private int shortest = Character.MAX_VALUE;
  private int longest;
  private int branchings;

  LeafPaths(ClusterTree tree, List<String> names) {
    int[] items = itemsOf(tree, names);
    int[] counts = tree.countLeaves(name -> true);
    steps = new char[items.length][];
    Arrays.setAll(steps, char[]::new);

    // Going down, count the branchings above each node, itself included.
    int[] depths = new int[tree.size()];
    int[] leafDepths = new int[items.length];
    int[] firstLeaves = new int[tree.size()];
    int leaves = 0;
    for (int node = 0; node < tree.size(); node++) {
      firstLeaves[node] = leaves;
      depths[node] = node == 0 ? 0 : depths[tree.parent(node)];
      if (tree.node(node).isLeaf()) {
        leafDepths[leaves++] = depths[node];
      } else if (isBranching(tree, node, counts)) {
        depths[node]++;
        branchings++;
      }
    }
    // Each pair is met once: where its later leaf's subtree joins the earlier siblings.
    for (int node = 1; node < tree.size(); node++) {
      int fork = tree.parent(node);
      int shared = 2 * depths[fork] - (isBranching(tree, fork, counts) ? 1 : 0);
      for (int u = firstLeaves[fork]; u < firstLeaves[node]; u++) {
        for (int v = firstLeaves[node]; v < firstLeaves[node] + counts[node]; v++) {
          set(items[u], items[v], leafDepths[u] + leafDepths[v] - shared + 1);
        }
      }
    }
  }

  private static boolean isBranching(ClusterTree tree, int node, int[] counts) {
    return tree.node(node).children().size() + (counts[node] < counts[0] ? 1 : 0) >= 3;
  }

  /** Returns the item at each leaf, from left to right. */
  static int[] itemsOf(ClusterTree tree, List<String> names) {
    Map<String, Integer> unmet = new LinkedHashMap<>();
    names.forEach(name -> unmet.put(name, unmet.size()));
    List<String> leaves = tree.leaves();
    int[] items = new int[leaves.size()];
    for (int leaf = 0; leaf < items.length; leaf++) {
      String name = leaves.get(leaf);
      Integer item = unmet.remove(name);
      if (item == null) {
        throw Require.failure(
            "the leaf '%s' %s",
            name, names.contains(name) ? "is in the tree twice" : "is not among the items");
      }
      items[leaf] = item;
    }
    if (!unmet.isEmpty()) {
      throw Require.failure("the tree has no leaf '%s'", unmet.keySet().iterator().next());
    }
    return items;
  }

  private void set(int u, int v, int count) {
    steps[Math.max(u, v)][Math.min(u, v)] = (char) count;
    shortest = Math.min(shortest, count);
    longest = Math.max(longest, count);
  }

  /** Returns the branches between two different items. */
  int steps(int u, int v) {
    return u > v ? steps[u][v] : steps[v][u];
  }

  int shortest() {
    return shortest;
  }

  int longest() {
    return longest;
  }

  /** Returns the number of inner nodes that count, which is n − 2 if all are three-way. */
  int branchings() {
    return branchings;
  }
}
