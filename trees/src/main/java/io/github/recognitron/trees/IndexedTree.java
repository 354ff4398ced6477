package io.github.recognitron.trees;

import io.github.recognitron.core.Tree;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tree's nodes in preorder, with one number for each distinct subtree. */
final class IndexedTree {
  /** A subtree by its label and its children's numbers. Its order spares a map colliding hashes. */
  static final class Key implements Comparable<Key> {
    private final String label;
    private final int[] children;

    Key(String label, int[] children) {
      this.label = label;
      this.children = children;
    }

    @Override
    public int compareTo(Key other) {
      int byLabel = label.compareTo(other.label);
      return byLabel != 0
          ? byLabel
          : IntBuffer.wrap(children).compareTo(IntBuffer.wrap(other.children));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
      return 31 * label.hashCode() + Arrays.hashCode(children);
    }
  }

  private final List<Tree> nodes;
  private final int[] shapes;

  /** Each node's shape and then its position, sorted. */
  private final long[] occurrences;

  /** Numbers the subtrees from a table that the other tree shares. */
  IndexedTree(Tree tree, Map<Key, Integer> numbers) {
    nodes = tree.preorder();
    shapes = new int[nodes.size()];
    occurrences = new long[nodes.size()];
    for (int node = shapes.length - 1; node >= 0; node--) {
      Key key = new Key(node(node).label(), shapes(children(node)));
      shapes[node] = numbers.computeIfAbsent(key, unseen -> numbers.size());
      occurrences[node] = occurrence(shapes[node], node);
    }
    Arrays.sort(occurrences);
  }

  private static long occurrence(int shape, int node) {
    return (long) shape << 32 | node;
  }

  Tree node(int node) {
    return nodes.get(node);
  }

  /** Returns a number that just the equal subtrees share. */
  int shape(int node) {
    return shapes[node];
  }

  int[] shapes(int[] nodes) {
    int[] found = new int[nodes.length];
    Arrays.setAll(found, i -> shapes[nodes[i]]);
    return found;
  }

  int[] children(int node) {
    return node(node).childPositions(node);
  }

  /** Returns the first node of that shape below this one, or −1. */
  int find(int shape, int node) {
    int at = Arrays.binarySearch(occurrences, occurrence(shape, node + 1));
    at = at < 0 ? -at - 1 : at;
    return at < occurrences.length && occurrences[at] < occurrence(shape, node + node(node).size())
        ? (int) occurrences[at]
        : -1;
  }
}
