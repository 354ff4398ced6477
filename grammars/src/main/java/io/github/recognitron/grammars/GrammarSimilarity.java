package io.github.recognitron.grammars;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The SM of one grammar a category: Bayes' rule (Suto, equation 31). A category's affinity is its
 * prior times the likelihood of the string. Immutable.
 *
 * <p>The misfit is the share of the string that the leading category must edit, from 0 to 1. A
 * prototype matches its own category alone, even where languages overlap, as axiom 2(i) demands.
 */
public final class GrammarSimilarity implements SimilarityMeasure<Symbols>, Part {
  private static final int PROTOTYPE_DRAWS = 32;

  /** How a grammar scores a string. */
  private enum Likelihood {
    EXACT,
    NOISY,
    NEAREST
  }

  private record Fit(double logLikelihood, double misfit) {
    static final Fit NONE = new Fit(Double.NEGATIVE_INFINITY, 1);
  }

  private final Categories<Symbols> categories;
  private final List<Grammar> grammars;
  private final Likelihood likelihood;
  private final EditCosts costs;
  private final List<Function<Symbols, Fit>> scorers;

  private GrammarSimilarity(
      Categories<Symbols> categories,
      List<Grammar> grammars,
      Likelihood likelihood,
      EditCosts costs) {
    checkPairs(categories.size(), grammars.size());
    Map<Symbols, String> owners = new HashMap<>();
    for (int j = 0; j < categories.size(); j++) {
      String other = owners.put(categories.prototype(j), categories.label(j));
      Require.that(
          other == null, "'%s' and '%s' have the same prototype", other + "", categories.label(j));
    }
    this.categories = categories;
    this.grammars = List.copyOf(grammars);
    this.likelihood = likelihood;
    this.costs = costs;
    this.scorers = grammars.stream().map(grammar -> scorer(grammar, likelihood, costs)).toList();
  }

  private static void checkPairs(int labels, int grammars) {
    Require.that(labels == grammars, "%d labels and %d grammars do not pair up", labels, grammars);
  }

  /** Scores by the total probability of the string, which is 0 outside a grammar's language. */
  public static GrammarSimilarity exact(Categories<Symbols> categories, List<Grammar> grammars) {
    return new GrammarSimilarity(categories, grammars, Likelihood.EXACT, EditCosts.unit());
  }

  /** Scores by the likeliest correction, under a channel over the terminals of all the grammars. */
  public static GrammarSimilarity noisy(
      Categories<Symbols> categories, List<Grammar> grammars, Channel channel) {
    long alphabet = grammars.stream().flatMap(g -> g.terminals().stream()).distinct().count();
    return new GrammarSimilarity(
        categories, grammars, Likelihood.NOISY, channel.costs((int) Math.max(1, alphabet)));
  }

  /** Scores by exp(−d), where d is the distance to the nearest sentence. */
  public static GrammarSimilarity nearest(
      Categories<Symbols> categories, List<Grammar> grammars, EditCosts costs) {
    return new GrammarSimilarity(categories, grammars, Likelihood.NEAREST, costs);
  }

  /**
   * Returns categories for the grammars, with priors in proportion to the weights. Each prototype
   * is the sentence, of a few drawn, whose probability is most surely its own grammar's.
   */
  public static Categories<Symbols> categoriesOf(
      List<String> labels, List<Grammar> grammars, double[] weights) {
    checkPairs(labels.size(), grammars.size());
    List<Parser> parsers = grammars.stream().map(Parser::of).toList();
    List<Symbols> prototypes = new ArrayList<>();
    for (int j = 0; j < grammars.size(); j++) {
      int own = j;
      Supplier<Symbols> choice = () -> prototype(grammars.get(own), own, parsers, prototypes);
      prototypes.add(Require.at("the grammar of '" + labels.get(j) + "'", choice));
    }
    return Categories.of(labels, prototypes, weights);
  }

  private static Symbols prototype(
      Grammar grammar, int own, List<Parser> parsers, List<Symbols> taken) {
    // The likeliest correction of one free symbol is the likeliest sentence that is not empty.
    Symbols likeliest =
        Corrector.likeliest(grammar, EditCosts.of(0, Algebra.NEVER, 0))
            .correct(Symbols.of("?"))
            .orElseThrow(() -> Require.failure("it has no sentence with a symbol in it"))
            .sentence();
    SplittableRandom random = new SplittableRandom(own);
    Stream<Symbols> drawn =
        Stream.generate(() -> grammar.sample(random, 50 + 4 * likeliest.size()).sentence());
    return Stream.concat(Stream.of(likeliest), drawn.limit(PROTOTYPE_DRAWS))
        .filter(sentence -> sentence.size() > 0 && !taken.contains(sentence))
        .distinct()
        .map(sentence -> Map.entry(sentence, lead(sentence, own, parsers)))
        .max(Map.Entry.comparingByValue())
        .orElseThrow(() -> Require.failure("no sentence was found that sets it apart"))
        .getKey();
  }

  private static double lead(Symbols sentence, int own, List<Parser> parsers) {
    double rival =
        IntStream.range(0, parsers.size())
            .filter(j -> j != own)
            .mapToDouble(j -> parsers.get(j).logProbability(sentence))
            .reduce(Double.NEGATIVE_INFINITY, Math::max);
    return parsers.get(own).logProbability(sentence) - rival;
  }

  private static Function<Symbols, Fit> scorer(
      Grammar grammar, Likelihood likelihood, EditCosts costs) {
    if (likelihood == Likelihood.EXACT) {
      Parser parser = Parser.of(grammar);
      return string -> {
        double logProbability = parser.logProbability(string);
        return Double.isFinite(logProbability) ? new Fit(logProbability, 0) : Fit.NONE;
      };
    }
    Corrector corrector = corrector(grammar, likelihood, costs);
    return string -> corrector.correct(string).map(found -> fit(string, found)).orElse(Fit.NONE);
  }

  private static Corrector corrector(Grammar grammar, Likelihood likelihood, EditCosts costs) {
    return likelihood == Likelihood.NOISY
        ? Corrector.likeliest(grammar, costs)
        : Corrector.nearest(grammar, costs);
  }

  private static Fit fit(Symbols string, Correction correction) {
    double length = Math.max(1, Math.max(string.size(), correction.sentence().size()));
    return new Fit(-correction.cost(), Math.min(1, correction.edits().size() / length));
  }

  /** Returns the correction by which a category scores a string; the nearest, for an exact SM. */
  public Optional<Correction> correct(Symbols string, int category) {
    return corrector(grammars.get(category), likelihood, costs).correct(string);
  }

  @Override
  public Categories<Symbols> categories() {
    return categories;
  }

  @Override
  public Scores logAffinities(Symbols pattern, CategorySet among) {
    double[] scores = new double[categories.size()];
    Arrays.fill(scores, Double.NEGATIVE_INFINITY);
    int matched = categories.prototypes().indexOf(pattern);
    if (matched >= 0) {
      scores[matched] = Double.POSITIVE_INFINITY;
      return Scores.of(scores);
    }
    double top = Double.NEGATIVE_INFINITY;
    double misfit = 1;
    for (int i = 0; i < among.size(); i++) {
      int j = among.get(i);
      Fit fit = scorers.get(j).apply(pattern);
      scores[j] = Math.log(categories.prior(j)) + fit.logLikelihood();
      if (scores[j] > top) {
        top = scores[j];
        misfit = fit.misfit();
      }
    }
    return Scores.of(scores).withMisfit(misfit);
  }

  @Override
  public String partName() {
    return "grammar-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(categories).writeList(grammars).writeEnum(likelihood).write(costs);
  }

  static GrammarSimilarity read(PartReader in) {
    return new GrammarSimilarity(
        in.read(Categories.class),
        in.readList(Grammar.class),
        in.readEnum(Likelihood.class),
        in.read(EditCosts.class));
  }
}
