package io.github.recognitron.grammars;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stochastic context-free grammar (Suto, equation 1). Where no probabilities are given, the rules
 * of a nonterminal are equally likely. Empty rules, unit cycles, left recursion and right sides of
 * any length are all allowed. Immutable.
 */
public final class Grammar implements Part {
  /** As in NLTK, so that three rules may be written as 0.333 each. */
  private static final double TOLERANCE = 0.01;

  private final String start;
  private final List<Rule> rules;
  private final Map<String, List<Rule>> alternatives = new LinkedHashMap<>();
  private final List<String> terminals;
  private final boolean readsCharacters;

  private Grammar(String start, List<Rule> rules) {
    this.start = start;
    this.rules = List.copyOf(rules);
    for (Rule rule : rules) {
      alternatives.computeIfAbsent(rule.left(), left -> new ArrayList<>()).add(rule);
    }
    alternatives.replaceAll((left, own) -> List.copyOf(own));
    Require.that(alternatives.containsKey(start), "the start symbol %s has no rule", start);
    alternatives.forEach(
        (left, own) -> checkTotal(left, own.stream().mapToDouble(Rule::probability).sum()));
    this.terminals = used(true).toList();
    this.readsCharacters = Symbols.areCharacters(terminals);
  }

  static void checkTotal(String left, double total) {
    Require.that(
        Math.abs(total - 1) <= TOLERANCE + 1e-12,
        "the probabilities of the rules for %s sum to %.4f, not 1",
        left,
        total);
  }

  /** Returns the grammar of these rules, whose probabilities sum to 1 for each left side. */
  public static Grammar of(String start, List<Rule> rules) {
    return new Grammar(start, rules);
  }

  /**
   * Reads NLTK's notation, as in {@code S -> 'a' S 'b' [0.4] | [0.6]}.
   *
   * @throws IllegalArgumentException naming the line, the column and the cause
   */
  public static Grammar parse(String text) {
    return new Notation(text).read();
  }

  /** Starts a grammar that is given rule by rule. */
  public static Builder builder(String start) {
    return new Builder(start);
  }

  /** Returns the start symbol. */
  public String start() {
    return start;
  }

  /** Returns the rules, in the order in which they were given. */
  public List<Rule> rules() {
    return rules;
  }

  /** Returns the rules for one nonterminal. */
  public List<Rule> rules(String left) {
    return alternatives.getOrDefault(left, List.of());
  }

  /** Returns the terminals, in order of first use. */
  public List<String> terminals() {
    return terminals;
  }

  /** Returns the nonterminals that have no rule: often terminals whose quotes were forgotten. */
  public List<String> undefined() {
    return used(false).filter(name -> !alternatives.containsKey(name)).toList();
  }

  private Stream<String> used(boolean terminal) {
    return rules.stream()
        .flatMap(rule -> rule.right().stream())
        .filter(symbol -> symbol.isTerminal() == terminal)
        .map(Symbol::name)
        .distinct();
  }

  /** Reads a character at a time if every terminal is one character, and else a word at a time. */
  public Symbols split(String text) {
    return readsCharacters ? Symbols.characters(text) : Symbols.words(text);
  }

  /** Writes symbols as {@link #split} reads them. */
  public String join(Symbols symbols) {
    return String.join(readsCharacters ? "" : " ", symbols.list());
  }

  /**
   * Draws a derivation by the rules' probabilities, given that its sentence is at most {@code
   * longest} symbols long. Without such a bound many grammars would never stop.
   *
   * @throws IllegalArgumentException if ten million steps find no such sentence
   */
  public Parse sample(RandomGenerator random, int longest) {
    return Sampler.draw(this, random, longest);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grammar grammar
        && start.equals(grammar.start)
        && rules.equals(grammar.rules);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, rules);
  }

  /**
   * Returns NLTK's notation, a rule a line. {@link #parse} reads it back, provided that the
   * notation can spell every name.
   */
  @Override
  public String toString() {
    boolean even = rules.stream().allMatch(r -> r.probability() == 1.0 / rules(r.left()).size());
    StringBuilder text = new StringBuilder();
    if (!rules.get(0).left().equals(start)) {
      text.append("%start ").append(start).append('\n');
    }
    for (Rule rule : rules) {
      String probability = BigDecimal.valueOf(rule.probability()).toPlainString();
      text.append(rule).append(even ? "" : " [" + probability + "]").append('\n');
    }
    return text.toString();
  }

  @Override
  public String partName() {
    return "grammar";
  }

  @Override
  public void save(PartWriter out) {
    out.write(start).writeInt(rules.size());
    for (Rule rule : rules) {
      out.write(rule.left()).writeInt(rule.right().size());
      rule.right().forEach(symbol -> out.write(symbol.name()).writeBoolean(symbol.isTerminal()));
      out.writeDouble(rule.probability());
    }
  }

  static Grammar read(PartReader in) {
    String start = in.read(String.class);
    List<Rule> rules = new ArrayList<>();
    for (int r = in.readInt(); r > 0; r--) {
      String left = in.read(String.class);
      List<Symbol> right = new ArrayList<>();
      for (int k = in.readInt(); k > 0; k--) {
        right.add(new Symbol(in.read(String.class), in.readBoolean()));
      }
      rules.add(new Rule(left, right, in.readDouble()));
    }
    return new Grammar(start, rules);
  }

  /** Gathers rules. Those of one nonterminal share its probability in proportion to weights. */
  public static final class Builder {
    private final String start;
    private final List<Rule> rules = new ArrayList<>();
    private final List<Double> weights = new ArrayList<>();

    private Builder(String start) {
      this.start = start;
    }

    /** Adds a rule of weight 1. */
    public Builder rule(String left, Symbol... right) {
      return rule(left, 1, Arrays.asList(right));
    }

    /** Adds a rule with a weight, such as its probability or how often it was seen. */
    public Builder rule(String left, double weight, List<Symbol> right) {
      Rule rule = new Rule(left, right, 1);
      Require.that(
          weight >= 0 && Double.isFinite(weight), "the weight of %s cannot be %s", rule, weight);
      rules.add(rule);
      weights.add(weight);
      return this;
    }

    /** Returns the grammar. */
    public Grammar build() {
      Map<String, Double> totals = new HashMap<>();
      for (int r = 0; r < rules.size(); r++) {
        totals.merge(rules.get(r).left(), weights.get(r), Double::sum);
      }
      List<Rule> shared = new ArrayList<>();
      for (int r = 0; r < rules.size(); r++) {
        double total = totals.getOrDefault(rules.get(r).left(), 0.0);
        shared.add(rules.get(r).withProbability(total == 0 ? 0 : weights.get(r) / total));
      }
      return new Grammar(start, shared);
    }
  }
}
