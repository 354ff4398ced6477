package io.github.recognitron.grammars;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A grammar numbered for the chart. Its <i>nodes</i> are {@link #NOTHING}, the nonterminals, the
 * terminals, and then the <i>states</i>: for each rule, one for each place of a dot in its right
 * side. One more rule wraps the start symbol in two boundary marks, which also wrap the input.
 *
 * <p>A chart is linear for left recursion and quadratic for right recursion. So a grammar that
 * leans to the right is mirrored, and reads its input backwards; that makes every regular grammar
 * linear.
 */
final class Layout {
  /** The node that derives the empty string at no cost. */
  static final int NOTHING = 0;

  static final int ROOT = 1;
  static final int NONE = -1;

  final Grammar grammar;
  final boolean mirrored;

  /** The first terminal, which is the boundary mark. Nonterminals lie below it. */
  final int boundary;

  /** The first state. Symbols lie below it. */
  final int firstState;

  final int nodes;

  /** For each symbol, whether it is a nonterminal that is more than a name for some terminals. */
  final boolean[] isPhrase;

  /** For each symbol, whether it is a phrase that some rule reads after another symbol. */
  final boolean[] isInner;

  /** For each state, the symbol after its dot, or {@link #NONE}. */
  final int[] awaited;

  /** For each state, its rule's left side; for each nonterminal, itself. */
  final int[] owner;

  /** For each state, its rule's position in the grammar, or {@link #NONE} for the wrapping rule. */
  final int[] rule;

  /**
   * The ways in which a node makes another over the same span, as linked lists: the source joins a
   * partner that spans nothing, on its left or its right, to give the target.
   */
  final int[] firstStep;

  final int[] nextStep;
  final int[] stepTarget;
  final int[] stepPartner;
  final boolean[] sourceIsLeft;

  private final Map<Symbol, Integer> numbers = new HashMap<>();
  private int steps;

  Layout(Grammar grammar) {
    this.grammar = grammar;
    List<Rule> rules = grammar.rules();

    rules.forEach(each -> number(Symbol.nonterminal(each.left()), ROOT + 1));
    grammar.undefined().forEach(name -> number(Symbol.nonterminal(name), ROOT + 1));
    boundary = ROOT + 1 + numbers.size();
    grammar.terminals().forEach(name -> number(Symbol.terminal(name), ROOT + 2));
    firstState = ROOT + 2 + numbers.size();
    isPhrase = new boolean[firstState];
    isPhrase[ROOT] = true;
    for (Rule each : rules) {
      isPhrase[node(Symbol.nonterminal(each.left()))] |=
          each.right().size() != 1 || !each.right().get(0).isTerminal();
    }
    mirrored = rules.stream().map(Rule::right).mapToInt(this::leanToRight).sum() > 0;
    int states = 4 + rules.stream().mapToInt(each -> each.right().size() + 1).sum();
    nodes = firstState + states;
    awaited = filled(nodes);
    rule = filled(nodes);
    owner = IntStream.range(0, nodes).toArray();
    firstStep = filled(nodes);
    nextStep = new int[2 * states];
    stepTarget = new int[2 * states];
    stepPartner = new int[2 * states];
    sourceIsLeft = new boolean[2 * states];

    isInner = new boolean[firstState];
    int start = node(Symbol.nonterminal(grammar.start()));
    int state = lay(NONE, ROOT, new int[] {boundary, start, boundary}, firstState);
    for (int r = 0; r < rules.size(); r++) {
      List<Symbol> right = rules.get(r).right();
      int[] symbols = new int[right.size()];
      Arrays.setAll(symbols, k -> node(right.get(mirrored ? right.size() - 1 - k : k)));
      state = lay(r, node(Symbol.nonterminal(rules.get(r).left())), symbols, state);
    }
  }

  private void number(Symbol symbol, int reserved) {
    numbers.putIfAbsent(symbol, reserved + numbers.size());
  }

  private static int[] filled(int size) {
    int[] values = new int[size];
    Arrays.fill(values, NONE);
    return values;
  }

  private int lay(int position, int left, int[] right, int first) {
    int last = first + right.length;
    Arrays.fill(rule, first, last + 1, position);
    Arrays.fill(owner, first, last + 1, left);
    for (int state = first; state < last; state++) {
      awaited[state] = right[state - first];
      isInner[awaited[state]] |= position != NONE && state > first && isPhrase[awaited[state]];
      addStep(state, awaited[state], state + 1, true);
      addStep(awaited[state], state, state + 1, false);
    }
    addStep(last, NOTHING, left, true);
    return last + 1;
  }

  private void addStep(int source, int partner, int target, boolean isLeft) {
    stepPartner[steps] = partner;
    stepTarget[steps] = target;
    sourceIsLeft[steps] = isLeft;
    nextStep[steps] = firstStep[source];
    firstStep[source] = steps++;
  }

  private int leanToRight(List<Symbol> right) {
    return right.isEmpty()
        ? 0
        : Boolean.compare(
            isPhrase[node(right.get(right.size() - 1))], isPhrase[node(right.get(0))]);
  }

  /** Returns a symbol's node, or {@link #NONE}. */
  int node(Symbol symbol) {
    return numbers.getOrDefault(symbol, NONE);
  }

  /** Returns the name of a terminal other than the boundary mark. */
  String terminal(int node) {
    return grammar.terminals().get(node - boundary - 1);
  }

  boolean isTerminal(int node) {
    return node >= boundary && node < firstState;
  }

  /** Returns whether the node is a state whose dot is before its whole right side. */
  boolean opensRule(int node) {
    return node >= firstState && awaited[node - 1] == NONE;
  }

  /** Returns the index in a string of the symbol that the chart reads at a position. */
  int indexAt(int position, int length) {
    return mirrored ? length - position : position - 1;
  }

  /** Returns what the chart reads, in its own order and between boundary marks. */
  Reading[] input(Symbols string, Function<String, Reading> reader) {
    Map<String, Reading> known = new HashMap<>();
    Reading[] input = new Reading[string.size() + 2];
    Arrays.fill(input, Reading.exactly(boundary));
    for (int position = 1; position <= string.size(); position++) {
      input[position] = known.computeIfAbsent(string.get(indexAt(position, string.size())), reader);
    }
    return input;
  }
}
