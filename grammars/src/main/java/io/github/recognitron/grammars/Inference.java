package io.github.recognitron.grammars;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Learns grammars from sentences, which Suto's section 5 leaves open. */
public final class Inference {
  private static final int MOST_ROUNDS = 200;

  /** Learning stops once a round adds less than this to the mean log probability of a sentence. */
  private static final double LEAST_GAIN = 1e-7;

  private static final int BLOCK = 16;

  private Inference() {}

  /**
   * Returns the grammar with the rule probabilities that make the sentences likeliest, by
   * expectation-maximisation from its present ones. For an ambiguous grammar the maximum is local.
   *
   * @param smoothing a count added to every rule; with 0, a rule that no sentence uses is lost
   * @throws IllegalArgumentException naming a string that is not a sentence; correct it first
   */
  public static Grammar ruleProbabilities(
      Grammar grammar, List<Symbols> sentences, double smoothing, Job job) {
    Require.that(!sentences.isEmpty(), "there are no sentences to learn from");
    Require.that(
        smoothing >= 0 && Double.isFinite(smoothing), "the smoothing cannot be %s", smoothing);
    Map<Symbols, Repeated> distinct = new LinkedHashMap<>();
    for (int i = 0; i < sentences.size(); i++) {
      distinct.merge(sentences.get(i), new Repeated(sentences.get(i), i, 1), (a, b) -> a.again());
    }
    List<Repeated> sample = List.copyOf(distinct.values());
    Job.Step step = job.begin("learning rule probabilities", MOST_ROUNDS);
    Grammar learned = grammar;
    double before = Double.NEGATIVE_INFINITY;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Tally tally = tally(learned, sample, job);
      learned = reweigh(learned, tally.uses, smoothing);
      if (Math.abs(tally.logProbability - before) < LEAST_GAIN * sentences.size()) {
        break;
      }
      before = tally.logProbability;
      step.advance(1);
    }
    step.advance(MOST_ROUNDS);
    return learned;
  }

  /** Learns a stochastic regular grammar, with a significance of 0.01 for telling states apart. */
  public static Grammar regular(List<Symbols> sentences, Job job) {
    return regular(sentences, 0.01, job);
  }

  /**
   * Learns a stochastic regular grammar by merging the states of the sentences' prefix tree whose
   * futures are alike (Carrasco and Oncina's ALERGIA). It accepts every one of the sentences, and
   * needs hundreds of them to tell states apart.
   *
   * @param significance between 0 and 1; a larger one keeps more states
   */
  public static Grammar regular(List<Symbols> sentences, double significance, Job job) {
    Require.that(!sentences.isEmpty(), "there are no sentences to learn from");
    Require.that(
        significance > 0 && significance < 1,
        "the significance must be between 0 and 1, not %s",
        significance);
    return new StateMerging(sentences, significance).learn(job);
  }

  private static Tally tally(Grammar grammar, List<Repeated> sample, Job job) {
    Parser parser = Parser.of(grammar);
    int rules = grammar.rules().size();
    Tally total = new Tally(rules);
    for (Tally part :
        job.mapBlocks(sample, BLOCK, block -> List.of(new Tally(rules).count(parser, block)))) {
      total.logProbability += part.logProbability;
      Arrays.setAll(total.uses, r -> total.uses[r] + part.uses[r]);
    }
    return total;
  }

  private static Grammar reweigh(Grammar grammar, double[] uses, double smoothing) {
    List<Rule> rules = grammar.rules();
    Set<String> used = new HashSet<>();
    for (int r = 0; r < uses.length; r++) {
      if (uses[r] > 0) {
        used.add(rules.get(r).left());
      }
    }
    Grammar.Builder builder = Grammar.builder(grammar.start());
    for (int r = 0; r < uses.length; r++) {
      Rule rule = rules.get(r);
      double weight = used.contains(rule.left()) ? uses[r] + smoothing : rule.probability();
      builder.rule(rule.left(), weight, rule.right());
    }
    return builder.build();
  }

  private record Repeated(Symbols sentence, int firstIndex, int times) {
    Repeated again() {
      return new Repeated(sentence, firstIndex, times + 1);
    }
  }

  private static final class Tally {
    final double[] uses;
    double logProbability;

    Tally(int rules) {
      uses = new double[rules];
    }

    Tally count(Parser parser, List<Repeated> block) {
      for (Repeated each : block) {
        Supplier<Double> work = () -> parser.addRuleUses(each.sentence(), each.times(), uses);
        logProbability += each.times() * Require.at("string " + (each.firstIndex() + 1), work);
      }
      return this;
    }
  }
}
