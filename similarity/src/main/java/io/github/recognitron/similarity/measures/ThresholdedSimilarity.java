package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Thresholds;
import io.github.recognitron.similarity.formulas.Numbers;
import java.util.Arrays;
import java.util.List;

/** The measures that pass a score from 0 to 1 through {@link Thresholds}. */
public final class ThresholdedSimilarity<P> implements SimilarityMeasure<P>, Part {
  private final Exemplars<P, ?> exemplars;
  private final Discriminant<P> scorer;
  private final List<Thresholds> given;
  private final List<Thresholds> fitted;

  /** Makes the measure, or refuses one that would break axiom 2. */
  public ThresholdedSimilarity(
      Exemplars<P, ?> exemplars, Discriminant<P> scorer, List<Thresholds> thresholds) {
    Categories<P> categories = exemplars.categories();
    List<Thresholds> each =
        Numbers.perCategory(thresholds, categories.size(), "pair of thresholds");
    List<double[]> scores =
        categories.prototypes().stream()
            .map(prototype -> scorer.score(exemplars.model(prototype), categories.all()).toArray())
            .toList();
    this.exemplars = exemplars;
    this.scorer = scorer;
    this.given = each;
    this.fitted =
        categories.all().stream().mapToObj(j -> each.get(j).fit(j, scores, categories)).toList();
  }

  @Override
  public Categories<P> categories() {
    return exemplars.categories();
  }

  @Override
  public Scores logAffinities(P pattern, CategorySet among) {
    return cut(scorer.score(exemplars.model(pattern), among));
  }

  @Override
  public List<Scores> logAffinitiesOfAll(List<P> patterns, List<CategorySet> among) {
    List<P> models = patterns.stream().map(exemplars::model).toList();
    return scorer.scoreAll(models, among).stream().map(this::cut).toList();
  }

  private Scores cut(Scores scores) {
    double[] affinities = new double[fitted.size()];
    Arrays.setAll(affinities, j -> fitted.get(j).logAffinity(scores.get(j)));
    return Scores.of(affinities).withMisfit(scores.misfit());
  }

  @Override
  public String partName() {
    return "thresholded-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(exemplars).write(scorer).writeList(given);
  }
}
