package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** References that share nothing with the chart: they list short sentences outright. */
final class BruteForce {
  private BruteForce() {}

  /** Returns a small grammar over a and b, often with empty rules, cycles and dead ends. */
  static Grammar randomGrammar(Random random) {
    Grammar.Builder grammar = Grammar.builder("S");
    String names = "SAB".substring(0, 1 + random.nextInt(3));
    for (String left : Symbols.characters(names).list()) {
      for (int r = 1 + random.nextInt(3); r > 0; r--) {
        List<Symbol> right = new ArrayList<>();
        for (int k = random.nextInt(9) == 0 ? 4 : random.nextInt(4); k > 0; k--) {
          right.add(
              random.nextBoolean()
                  ? Symbol.terminal(pick("ab", random))
                  : Symbol.nonterminal(pick(names, random)));
        }
        grammar.rule(left, 0.3 + random.nextDouble(), right);
      }
    }
    return grammar.build();
  }

  static String pick(String letters, Random random) {
    return String.valueOf(letters.charAt(random.nextInt(letters.length())));
  }

  static String randomString(String letters, int length, Random random) {
    return Stream.generate(() -> pick(letters, random)).limit(length).collect(Collectors.joining());
  }

  /** Returns every string of the letters up to a length. */
  static List<String> strings(String letters, int longest) {
    List<String> all = new ArrayList<>(List.of(""));
    for (int i = 0; all.get(i).length() < longest; i++) {
      for (String letter : Symbols.characters(letters).list()) {
        all.add(all.get(i) + letter);
      }
    }
    return all;
  }

  /**
   * Returns each sentence up to a length, with the best or the summed probability of its parses.
   */
  static Map<String, Double> sentences(Grammar grammar, int longest, boolean summed) {
    BiFunction<Double, Double, Double> either = summed ? Double::sum : Math::max;
    Map<String, Map<String, Double>> known = Map.of();
    for (int round = 0; round < 3000; round++) {
      Map<String, Map<String, Double>> next = new HashMap<>();
      for (Rule rule : grammar.rules()) {
        Map<String, Double> heads = Map.of("", rule.probability());
        for (Symbol symbol : rule.right()) {
          Map<String, Double> tails =
              symbol.isTerminal()
                  ? Map.of(symbol.name(), 1.0)
                  : known.getOrDefault(symbol.name(), Map.of());
          Map<String, Double> joined = new TreeMap<>();
          heads.forEach(
              (head, p) ->
                  tails.forEach(
                      (tail, q) -> {
                        if (head.length() + tail.length() <= longest) {
                          joined.merge(head + tail, p * q, either);
                        }
                      }));
          heads = joined;
        }
        Map<String, Double> own = next.computeIfAbsent(rule.left(), left -> new TreeMap<>());
        heads.forEach((sentence, p) -> own.merge(sentence, p, either));
      }
      if (next.equals(known)) {
        break;
      }
      known = next;
    }
    return known.get(grammar.start());
  }

  /** Wagner and Fischer's table. */
  static double distance(String from, String to, EditCosts costs) {
    double[][] table = new double[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = i == 0 ? 1 : 0; j <= to.length(); j++) {
        String a = i == 0 ? "" : from.substring(i - 1, i);
        String b = j == 0 ? "" : to.substring(j - 1, j);
        double none = Double.POSITIVE_INFINITY;
        double deleted = i == 0 ? none : table[i - 1][j] + costs.cost(a, "");
        double inserted = j == 0 ? none : table[i][j - 1] + costs.cost("", b);
        double paired = i == 0 || j == 0 ? none : table[i - 1][j - 1] + costs.cost(a, b);
        table[i][j] = Math.min(paired, Math.min(deleted, inserted));
      }
    }
    return table[from.length()][to.length()];
  }

  /** Fails unless each rule is the grammar's own and rewrites the leftmost nonterminal. */
  static void checkDerivation(Grammar grammar, Parse parse) {
    List<Symbol> form = new ArrayList<>(List.of(Symbol.nonterminal(grammar.start())));
    for (Rule rule : parse.rules()) {
      int at = (int) form.stream().takeWhile(Symbol::isTerminal).count();
      assertThat(grammar.rules(form.remove(at).name())).contains(rule);
      form.addAll(at, rule.right());
    }
    assertThat(form).isEqualTo(parse.sentence().list().stream().map(Symbol::terminal).toList());
  }
}
