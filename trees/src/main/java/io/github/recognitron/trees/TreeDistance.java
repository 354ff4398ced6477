package io.github.recognitron.trees;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Tree;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The approximate distance between ordered labelled trees of Imiya, Sekiya, Nishida and Ichikawa.
 *
 * <p>Subtrees are paired from the roots down, and an edit of k nodes at depth d costs k / (1 + d).
 * The distance is symmetric, and 0 only between equal trees. It is not the cheapest edit script,
 * and breaks the triangle inequality. It takes O(n log n) time.
 */
public record TreeDistance() implements Distance<Tree>, Part {
  /** The least common multiple of 1 to 16: costs down to depth 15 add up without rounding. */
  private static final double DENOMINATOR = 720_720;

  @Override
  public double between(Tree first, Tree second) {
    // Counting by depth makes the sum the same in both directions, to the last bit.
    long[] counts = new long[Math.max(first.height(), second.height()) + 1];
    Comparison.run(first, second, edit -> counts[edit.depth()] += edit.size());
    double sum = 0;
    for (int depth = 0; depth < counts.length; depth++) {
      sum += counts[depth] * (DENOMINATOR / (1 + depth));
    }
    return sum / DENOMINATOR;
  }

  /** Returns the edits whose costs sum to the distance. {@link TreeEdit#apply} applies them. */
  public List<TreeEdit> edits(Tree source, Tree target) {
    List<TreeEdit> edits = new ArrayList<>();
    Comparison.run(source, target, edits::add);
    return Collections.unmodifiableList(edits);
  }

  /**
   * Returns the regular tree (equation 16): every inner node gets leaves labelled {@link
   * TreeEdit#DUMMY} after its children, until it has as many as the node that has most.
   */
  public static Tree padded(Tree tree) {
    if (tree.isEmpty()) {
      return tree;
    }
    int degree = tree.preorder().stream().mapToInt(node -> node.children().size()).max().orElse(0);
    Tree dummy = Tree.of(TreeEdit.DUMMY);
    return tree.<Tree>fold(
        (node, below) -> {
          List<Tree> children = new ArrayList<>(below);
          children.addAll(Collections.nCopies(node.isLeaf() ? 0 : degree - below.size(), dummy));
          return Tree.of(node.label(), children);
        });
  }

  @Override
  public String partName() {
    return "tree-distance";
  }

  @Override
  public void save(PartWriter out) {}
}
