package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Tree;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tree whose leaves are named items, with a length on any branch that has one. Immutable, and
 * safe at any depth.
 *
 * <p>Nodes are numbered in the preorder of {@link #shape}, so the root is 0. An unrooted tree hangs
 * from a node with three children.
 */
public final class ClusterTree {
  private final Tree shape;
  private final List<Tree> nodes;
  private final int[] parents;
  private final double[] lengths;

  /** Takes over the lengths of the branches above the nodes, in preorder, with NaN for none. */
  ClusterTree(Tree shape, double[] lengths) {
    this.shape = shape;
    this.nodes = shape.preorder();
    this.lengths = lengths;
    this.parents = new int[shape.size()];
    parents[0] = -1;
    for (int node = 0; node < parents.length; node++) {
      for (int child : children(node)) {
        parents[child] = node;
      }
    }
  }

  /**
   * Joins neighbours, after Saitou and Nei. The tree is unrooted. A branch that would be negative
   * gets length 0, and its neighbour makes up the distance between the two.
   */
  public static ClusterTree neighbourJoining(DistanceMatrix matrix, Job job) {
    return new Agglomeration(matrix, Agglomeration.Method.NEIGHBOURS).run(job);
  }

  /** Joins the clusters of least mean distance. The tree is rooted, with its leaves level. */
  public static ClusterTree upgma(DistanceMatrix matrix, Job job) {
    return new Agglomeration(matrix, Agglomeration.Method.AVERAGE).run(job);
  }

  /**
   * Reads one tree in Newick's notation. Comments are skipped, and underscores stay underscores.
   *
   * @throws IllegalArgumentException naming the line, the column and the cause
   */
  public static ClusterTree parse(String newick) {
    return new NewickReader(newick).read();
  }

  /**
   * Returns this tree with its leaves spelt as the names are. Newick lets an underscore stand for a
   * space, so a leaf that is not among the names takes the one that differs from it only in that.
   */
  public ClusterTree speltAs(Collection<String> names) {
    Map<String, String> spellings = new HashMap<>();
    names.forEach(name -> spellings.put(name.replace(' ', '_'), name));
    names.forEach(name -> spellings.put(name, name));
    Tree respelt =
        shape.fold(
            (node, below) ->
                node.isLeaf()
                    ? Tree.of(spellings.getOrDefault(node.label(), node.label()))
                    : Tree.of(node.label(), below));
    return new ClusterTree(respelt, lengths);
  }

  /** Returns the tree without its lengths. An inner node's label is usually empty. */
  public Tree shape() {
    return shape;
  }

  /** Returns the leaves' names from left to right. */
  public List<String> leaves() {
    return nodes.stream().filter(Tree::isLeaf).map(Tree::label).toList();
  }

  /** Returns the length of the branch above a node. */
  public OptionalDouble length(int node) {
    return Double.isNaN(lengths[node]) ? OptionalDouble.empty() : OptionalDouble.of(lengths[node]);
  }

  /** Returns whether cutting one branch parts just these leaves from all the others. */
  public boolean separates(Set<String> group) {
    Set<String> strangers = new TreeSet<>(group);
    strangers.removeAll(new HashSet<>(leaves()));
    Require.that(strangers.isEmpty(), "the tree has no leaves named %s", strangers);
    int[] inside = countLeaves(group::contains);
    int[] outside = countLeaves(name -> !group.contains(name));
    return IntStream.range(0, size())
        .anyMatch(
            node ->
                (inside[node] == inside[0] && outside[node] == 0)
                    || (outside[node] == outside[0] && inside[node] == 0));
  }

  /** Returns for each node how many of the leaves below it pass the test. */
  int[] countLeaves(Predicate<String> test) {
    int[] counts = new int[size()];
    for (int node = size() - 1; node >= 0; node--) {
      counts[node] += node(node).isLeaf() && test.test(node(node).label()) ? 1 : 0;
      if (node > 0) {
        counts[parents[node]] += counts[node];
      }
    }
    return counts;
  }

  int size() {
    return parents.length;
  }

  Tree node(int node) {
    return nodes.get(node);
  }

  int parent(int node) {
    return parents[node];
  }

  int[] children(int node) {
    return node(node).childPositions(node);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClusterTree tree
        && shape.equals(tree.shape)
        && Arrays.equals(lengths, tree.lengths);
  }

  @Override
  public int hashCode() {
    return 31 * shape.hashCode() + Arrays.hashCode(lengths);
  }

  /** Returns the tree in Newick's notation, which {@link #parse} reads back exactly. */
  @Override
  public String toString() {
    return NewickWriter.write(this);
  }
}
