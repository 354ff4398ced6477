package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A subtree under construction, with the length of the branch above it, or NaN for none. */
record Branch(String label, List<Branch> children, double length) {
  static Branch leaf(String name) {
    return new Branch(name, List.of(), Double.NaN);
  }

  static Branch above(Branch... children) {
    return new Branch("", List.of(children), Double.NaN);
  }

  Branch withLength(double length) {
    return new Branch(label, children, length);
  }

  ClusterTree toTree() {
    List<Branch> preorder = new ArrayList<>();
    Deque<Branch> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Branch branch = pending.pop();
      preorder.add(branch);
      for (int i = branch.children.size() - 1; i >= 0; i--) {
        pending.push(branch.children.get(i));
      }
    }
    Deque<Tree> built = new ArrayDeque<>();
    for (int node = preorder.size() - 1; node >= 0; node--) {
      Branch branch = preorder.get(node);
      Tree[] children = new Tree[branch.children.size()];
      Arrays.setAll(children, i -> built.pop());
      built.push(Tree.of(branch.label, children));
    }
    return new ClusterTree(built.pop(), preorder.stream().mapToDouble(Branch::length).toArray());
  }
}
