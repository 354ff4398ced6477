package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The bracket form of a {@link Tree}. */
final class Brackets {
  private static final String SPECIAL = "{}\\";

  private Brackets() {}

  private record Open(String label, List<Tree> children, int position) {}

  static String write(Tree tree) {
    StringBuilder text = new StringBuilder();
    // For each node still open, how many nodes will have been written when it closes.
    int[] ends = new int[tree.height() + 1];
    int depth = 0;
    int written = 0;
    for (Tree node : tree.preorder()) {
      text.append('{');
      for (int i = 0; i < node.label().length(); i++) {
        char c = node.label().charAt(i);
        text.append(SPECIAL.indexOf(c) < 0 ? "" : "\\").append(c);
      }
      ends[depth++] = written++ + node.size();
      for (; depth > 0 && ends[depth - 1] == written; depth--) {
        text.append('}');
      }
    }
    return text.toString();
  }

  static Tree read(String text) {
    Deque<Open> open = new ArrayDeque<>();
    Tree root = Tree.empty();
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '{' && root.isEmpty()) {
        StringBuilder label = new StringBuilder();
        int position = at;
        at = readLabel(text, at, label);
        open.push(new Open(label.toString(), new ArrayList<>(), position));
      } else if (c == '}' && !open.isEmpty()) {
        Open closed = open.pop();
        Tree node = Tree.of(closed.label(), closed.children());
        if (open.isEmpty()) {
          root = node;
        } else {
          open.getFirst().children().add(node);
        }
      } else if (!Character.isWhitespace(c)) {
        String expected = !root.isEmpty() ? "the end" : open.isEmpty() ? "'{'" : "'{' or '}'";
        throw Require.failure(
            "character %d: expected %s, not '%c'", at, expected, text.codePointAt(at - 1));
      }
    }
    if (!open.isEmpty()) {
      throw Require.failure("character %d: this '{' is never closed", open.getFirst().position());
    }
    return root;
  }

  /** Appends the label that starts at {@code from}, and returns the position after it. */
  private static int readLabel(String text, int from, StringBuilder label) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '{' && text.charAt(at) != '}') {
      if (text.charAt(at) == '\\'
          && (++at == text.length() || SPECIAL.indexOf(text.charAt(at)) < 0)) {
        throw Require.failure(
            "character %d: a backslash must come before a brace or a backslash", at);
      }
      label.append(text.charAt(at++));
    }
    return at;
  }
}
