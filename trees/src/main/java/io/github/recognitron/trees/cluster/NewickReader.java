package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads one tree in Newick's notation, without recursion. */
final class NewickReader {
  private static final String PUNCTUATION = "(),:;[]'";
  private static final int END = -1;

  private final String text;
  private int at;

  NewickReader(String text) {
    this.text = text;
  }

  ClusterTree read() {
    if (peek() == END) {
      throw failure("there is no tree");
    }
    Deque<List<Branch>> open = new ArrayDeque<>();
    while (true) {
      while (take('(')) {
        open.push(new ArrayList<>());
      }
      Branch branch = readNode(List.of());
      while (!open.isEmpty() && take(')')) {
        List<Branch> children = open.pop();
        children.add(branch);
        branch = readNode(children);
      }
      if (open.isEmpty()) {
        readEnd();
        return branch.toTree();
      }
      if (!take(',')) {
        throw unexpected("',' or ')'");
      }
      open.getFirst().add(branch);
    }
  }

  private void readEnd() {
    boolean closed = take(';');
    if (peek() != END) {
      throw closed ? failure("more follows the tree's ';': give one tree") : unexpected("';'");
    }
  }

  private Branch readNode(List<Branch> children) {
    String label = peek() == '\'' ? readQuoted() : readWord();
    if (!take(':')) {
      return new Branch(label, children, Double.NaN);
    }
    String word = readWord();
    double length = Decimals.parse(word);
    if (Double.isNaN(length)) {
      at -= word.length();
      throw failure("a branch's length must follow ':'");
    }
    return new Branch(label, children, length);
  }

  private String readWord() {
    skipBlanks();
    int from = at;
    while (at < text.length()
        && PUNCTUATION.indexOf(text.charAt(at)) < 0
        && !Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return text.substring(from, at);
  }

  private String readQuoted() {
    int end = text.indexOf('\'', at + 1);
    while (end >= 0 && text.startsWith("''", end)) {
      end = text.indexOf('\'', end + 2);
    }
    if (end < 0) {
      throw failure("this quote is never closed");
    }
    String label = text.substring(at + 1, end).replace("''", "'");
    at = end + 1;
    return label;
  }

  private boolean take(char expected) {
    boolean found = peek() == expected;
    at += found ? 1 : 0;
    return found;
  }

  private int peek() {
    skipBlanks();
    return at < text.length() ? text.codePointAt(at) : END;
  }

  private void skipBlanks() {
    while (at < text.length()
        && (text.charAt(at) == '[' || Character.isWhitespace(text.charAt(at)))) {
      int end = text.charAt(at) == '[' ? text.indexOf(']', at) : at;
      if (end < 0) {
        throw failure("this comment is never closed");
      }
      at = end + 1;
    }
  }

  private IllegalArgumentException unexpected(String expected) {
    int found = peek();
    if (found == END) {
      return failure("expected " + expected + ", but the text ends");
    }
    String hint = PUNCTUATION.indexOf(found) < 0 ? ": a name with spaces needs 'quotes'" : "";
    return failure("expected " + expected + ", not '" + Character.toString(found) + "'" + hint);
  }

  private IllegalArgumentException failure(String cause) {
    long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    int column = text.codePointCount(text.lastIndexOf('\n', at - 1) + 1, at) + 1;
    return Require.failure("line %d, column %d: %s", line, column, cause);
  }
}
