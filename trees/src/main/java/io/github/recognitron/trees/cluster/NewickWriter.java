package io.github.recognitron.trees.cluster;

/** Writes one tree in Newick's notation, without recursion. */
final class NewickWriter {
  private NewickWriter() {}

  static String write(ClusterTree tree) {
    StringBuilder text = new StringBuilder();
    for (int node = 0; node < tree.size(); node++) {
      text.append(node > 0 && tree.parent(node) != node - 1 ? "," : "");
      if (!tree.node(node).isLeaf()) {
        text.append('(');
        continue;
      }
      // A leaf ends every subtree of which it is the last node.
      for (int done = node;
          done >= 0 && done + tree.node(done).size() == node + 1;
          done = tree.parent(done)) {
        text.append(done == node ? "" : ")").append(quoted(tree.node(done).label()));
        tree.length(done).ifPresent(length -> text.append(':').append(Decimals.write(length)));
      }
    }
    return text.append(';').toString();
  }

  /** Underscores are quoted too, as the standard reads a bare one as a space. */
  private static String quoted(String label) {
    return label.codePoints().allMatch(c -> Character.isLetterOrDigit(c) || c == '.')
        ? label
        : "'" + label.replace("'", "''") + "'";
  }
}
