package io.github.recognitron.trees;

import io.github.recognitron.core.Tree;
import java.util.List;

/**
 * One step from a source tree towards a target, as {@link TreeDistance#edits} lists them. A node is
 * known by its number in the source's {@link Tree#preorder}.
 */
public sealed interface TreeEdit {
  /** The label of the hole in a context, and of the dummies that pad a tree. */
  String DUMMY = "*";

  /** Applies edits that were listed for this source; those at one node must keep their order. */
  static Tree apply(List<TreeEdit> edits, Tree source) {
    return Editing.edited(source, edits);
  }

  /** Returns the node at which the edit happens. */
  int node();

  /** Returns the depth of the nodes that change; the root's is 0. */
  int depth();

  /** Returns the number of nodes added or removed, or 1 for a relabelling or a swap. */
  default int size() {
    return 1;
  }

  /** Returns size / (1 + depth). */
  default double cost() {
    return size() / (1.0 + depth());
  }

  /** Gives the node another label. */
  record Relabel(int node, int depth, String label) implements TreeEdit {}

  /** Removes the node and all below it. */
  record Delete(int node, int depth, int size) implements TreeEdit {}

  /** Exchanges two of the node's children. Positions count the children that are not deleted. */
  record Swap(int node, int depth, int first, int second) implements TreeEdit {}

  /** Gives the node a new child, after its swaps. Node −1 stands for the empty tree. */
  record Insert(int node, int depth, int position, Tree subtree) implements TreeEdit {
    @Override
    public int size() {
      return subtree.size();
    }
  }

  /**
   * Puts a context in the node's place, and the node at the context's leaf numbered {@code hole}.
   */
  record Wrap(int node, int depth, Tree context, int hole) implements TreeEdit {
    @Override
    public int size() {
      return context.size() - 1;
    }
  }

  /** Puts the descendant {@code kept} in the node's place, and removes the rest of its subtree. */
  record Unwrap(int node, int depth, int kept, int size) implements TreeEdit {}
}
