package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The measure 7.22. */
public record BoostedSimilarity<P>(
    SimilarityMeasure<P> measure, ModelOperator<P> operator, Discriminant<P> boost)
    implements SimilarityMeasure<P>, Part {
  /** Makes the measure, or refuses one that would break axiom 2. */
  public BoostedSimilarity {
    Categories<P> categories = measure.categories();
    for (int i = 0; i < categories.size(); i++) {
      Scores scores = boost.score(operator.apply(categories.prototype(i)), categories.all());
      Require.that(
          scores.size() == categories.size(),
          "the boost gives %d scores for %d categories",
          scores.size(),
          categories.size());
      for (int j = 0; j < categories.size(); j++) {
        Require.that(
            j == i || scores.get(j) <= 0,
            "the boost of '%s' is %.6g at the prototype of '%s', where it must not be positive",
            categories.label(j),
            scores.get(j),
            categories.label(i));
      }
    }
  }

  @Override
  public Categories<P> categories() {
    return measure.categories();
  }

  @Override
  public Scores logAffinities(P pattern, CategorySet among) {
    return logAffinitiesOfAll(List.of(pattern), List.of(among)).get(0);
  }

  @Override
  public List<Scores> logAffinitiesOfAll(List<P> patterns, List<CategorySet> among) {
    // SM′ is a share of the whole, so it needs every category.
    List<Scores> bases =
        measure.logAffinitiesOfAll(
            patterns, Collections.nCopies(patterns.size(), categories().all()));
    List<Scores> boosts = boost.scoreAll(operator.applyAll(patterns), among);
    return IntStream.range(0, patterns.size())
        .mapToObj(i -> add(bases.get(i), boosts.get(i)))
        .toList();
  }

  private Scores add(Scores base, Scores gains) {
    Similarities shares = Similarities.of(base, categories().all(), categories());
    boolean known = shares.hasEvidence();
    double[] sums = new double[shares.size()];
    // Without evidence SM′ is only the priors, which must not pass for evidence here.
    Arrays.setAll(sums, j -> Math.log((known ? shares.get(j) : 0) + Math.max(0, gains.get(j))));
    return Scores.of(sums).withMisfit(base.misfit());
  }

  @Override
  public String partName() {
    return "boosted-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(measure).write(operator).write(boost);
  }
}
