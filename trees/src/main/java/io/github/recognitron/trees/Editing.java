package io.github.recognitron.trees;

import io.github.recognitron.core.Tree;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Changes to ordered trees. Each returns a new tree, and is safe at any depth. */
final class Editing {
  private Editing() {}

  static Tree edited(Tree source, List<TreeEdit> edits) {
    if (source.isEmpty() && edits.size() == 1 && edits.get(0) instanceof TreeEdit.Insert whole) {
      return whole.subtree();
    }
    Map<Integer, List<TreeEdit>> byNode = new HashMap<>();
    for (TreeEdit edit : edits) {
      Require.that(
          edit.node() >= 0 && edit.node() < source.size(),
          "the tree has no node %d to edit",
          edit.node());
      byNode.computeIfAbsent(edit.node(), node -> new ArrayList<>()).add(edit);
    }
    List<Tree> nodes = source.preorder();
    Tree[] built = new Tree[nodes.size()];
    for (int i = built.length - 1; i >= 0; i--) {
      List<Tree> children = new ArrayList<>();
      for (int child : nodes.get(i).childPositions(i)) {
        if (!built[child].isEmpty()) {
          children.add(built[child]);
        }
      }
      built[i] = rebuild(nodes.get(i).label(), children, byNode.getOrDefault(i, List.of()), built);
    }
    return built.length == 0 ? source : built[0];
  }

  private static Tree rebuild(
      String oldLabel, List<Tree> children, List<TreeEdit> edits, Tree[] built) {
    String label = oldLabel;
    for (TreeEdit edit : edits) {
      if (edit instanceof TreeEdit.Relabel relabel) {
        label = relabel.label();
      } else if (edit instanceof TreeEdit.Swap swap) {
        Collections.swap(children, swap.first(), swap.second());
      } else if (edit instanceof TreeEdit.Insert insert) {
        children.add(insert.position(), insert.subtree());
      } else if (edit instanceof TreeEdit.Wrap wrap) {
        return replaced(wrap.context(), wrap.hole(), Tree.of(label, children));
      } else {
        return edit instanceof TreeEdit.Unwrap unwrap ? built[unwrap.kept()] : Tree.empty();
      }
    }
    return Tree.of(label, children);
  }

  /** Returns the tree with another subtree at the node that has this number in preorder. */
  static Tree replaced(Tree tree, int node, Tree subtree) {
    record Turn(Tree parent, int position) {}
    Deque<Turn> path = new ArrayDeque<>();
    Tree at = tree;
    for (int rest = Objects.checkIndex(node, tree.size()); rest > 0; ) {
      int position = 0;
      for (rest--; rest >= at.children().get(position).size(); position++) {
        rest -= at.children().get(position).size();
      }
      path.push(new Turn(at, position));
      at = at.children().get(position);
    }
    Tree result = subtree;
    for (Turn turn : path) {
      List<Tree> children = new ArrayList<>(turn.parent().children());
      children.set(turn.position(), result);
      result = Tree.of(turn.parent().label(), children);
    }
    return result;
  }
}
