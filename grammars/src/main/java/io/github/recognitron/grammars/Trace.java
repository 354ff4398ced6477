package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;

/** The cheapest derivation in a chart, read off in the order of the user's rules and string. */
record Trace(Parse parse, List<Edit> edits) {
  /** A few dozen rules can make a shortest sentence that no memory holds. */
  private static final int MOST_STEPS = 1 << 25;

  static Trace of(Chart chart, Layout layout, Symbols string) {
    Items items = chart.items();
    List<Rule> rules = new ArrayList<>();
    List<Edit> edits = new ArrayList<>();
    int index = 0;
    Ints pending = new Ints();
    pending.add(chart.goal());
    for (int steps = 0; pending.size() > 0; steps++) {
      if (steps == MOST_STEPS) {
        throw Require.failure("the parse is too large: it has over %d steps", MOST_STEPS);
      }
      int item = pending.pop();
      int node = item < 0 ? Layout.NONE : items.node[item];
      if (item < 0) {
        index = delete(1, index, string, edits);
      } else if (node < layout.boundary && items.left[item] >= 0) {
        int rule = layout.rule[items.node[items.left[item]]];
        if (rule != Layout.NONE) {
          rules.add(layout.grammar.rules().get(rule));
        }
        pending.add(items.left[item]);
      } else if (!layout.isTerminal(node) && !layout.opensRule(node)) {
        pending.add(layout.mirrored ? items.left[item] : items.right[item]);
        pending.add(layout.mirrored ? items.right[item] : items.left[item]);
      } else if (layout.isTerminal(node) && node != layout.boundary) {
        String wanted = layout.terminal(node);
        if (item < layout.nodes) {
          edits.add(new Edit(Edit.Kind.INSERT, index, "", wanted));
          continue;
        }
        int passed = -items.left[item];
        index = delete(layout.mirrored ? 0 : passed, index, string, edits);
        if (!string.get(index).equals(wanted)) {
          edits.add(new Edit(Edit.Kind.SUBSTITUTE, index, string.get(index), wanted));
        }
        index = delete(layout.mirrored ? passed : 0, index + 1, string, edits);
      }
    }
    return new Trace(new Parse(rules), edits);
  }

  /** Deletes so many symbols, and returns the index after them. */
  private static int delete(int count, int from, Symbols string, List<Edit> edits) {
    for (int index = from; index < from + count; index++) {
      edits.add(new Edit(Edit.Kind.DELETE, index, string.get(index), ""));
    }
    return from + count;
  }
}
