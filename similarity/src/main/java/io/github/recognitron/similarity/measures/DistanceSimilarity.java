package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Shaping;
import io.github.recognitron.similarity.formulas.Numbers;
import io.github.recognitron.similarity.search.Shortlist;
import java.util.Arrays;
import java.util.List;

/** The measures whose affinity becomes infinite as a distance falls to 0. */
public final class DistanceSimilarity<P, F> implements SimilarityMeasure<P>, Part {
  private final Exemplars<P, F> exemplars;
  private final Distance<F> distance;
  private final List<Shortlist<F>> shortlists;
  private final List<Shaping> shapings;

  /** Whether the affinity is g((1 − d) / d), as in 9.3, and not 1 / g(d). */
  private final boolean ofOdds;

  private final boolean anyRelative;

  /** Makes the measure, or refuses one that would break axiom 2. */
  public DistanceSimilarity(
      Exemplars<P, F> exemplars, Distance<F> distance, List<Shaping> shapings, boolean ofOdds) {
    this.exemplars = exemplars;
    this.distance = distance;
    this.shortlists =
        exemplars.categories().all().stream()
            .mapToObj(j -> Shortlist.nearest(exemplars.examples(j), distance))
            .toList();
    this.shapings = Numbers.perCategory(shapings, exemplars.categories().size(), "shaping");
    this.ofOdds = ofOdds;
    this.anyRelative = shapings.stream().anyMatch(Shaping::isRelative);
    exemplars.categories().all().stream().forEach(this::checkSeparated);
  }

  private void checkSeparated(int i) {
    Categories<P> categories = categories();
    double[] distances = distances(exemplars.model(categories.prototype(i)), categories.all());
    double[] affinities = affinities(distances, categories.all());
    Require.that(
        affinities[i] == Double.POSITIVE_INFINITY,
        "the prototype of '%s' does not match itself: its distance must be 0, and its shaping must %s",
        categories.label(i),
        ofOdds ? "grow without bound" : "be 0 at 0");
    for (int j = 0; j < affinities.length; j++) {
      Require.that(
          j == i || affinities[j] < Double.POSITIVE_INFINITY,
          "this measure cannot separate '%s' from '%s': the prototype of '%1$s' matches both, at a distance of %3$.6g",
          categories.label(i),
          categories.label(j),
          distances[j]);
    }
  }

  @Override
  public Categories<P> categories() {
    return exemplars.categories();
  }

  @Override
  public Scores logAffinities(P pattern, CategorySet among) {
    CategorySet needed = anyRelative ? categories().all() : among;
    double[] distances = distances(exemplars.model(pattern), needed);
    return Scores.of(affinities(distances, among)).withMisfit(distances[nearest(distances)]);
  }

  /** Returns the distance to each category's nearest example, or ∞ where it is not needed. */
  private double[] distances(P model, CategorySet needed) {
    F query = exemplars.encodeModel(model);
    double[] distances = new double[categories().size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    for (int i = 0; i < needed.size(); i++) {
      int j = needed.get(i);
      for (F example : shortlists.get(j).of(query)) {
        distances[j] = Math.min(distances[j], distance.between(query, example));
      }
      if (!(distances[j] >= 0)) {
        throw Require.failure("the distance to '%s' is %s", categories().label(j), distances[j]);
      }
    }
    int nearest = nearest(distances);
    if (exemplars.isPrototype(model, nearest)) {
      distances[nearest] = 0;
    }
    return distances;
  }

  private static int nearest(double[] distances) {
    int nearest = 0;
    for (int j = 1; j < distances.length; j++) {
      nearest = distances[j] < distances[nearest] ? j : nearest;
    }
    return nearest;
  }

  private double[] affinities(double[] distances, CategorySet among) {
    double largest =
        anyRelative ? Arrays.stream(distances).filter(Double::isFinite).max().orElse(1) : 1;
    double[] affinities = new double[distances.length];
    for (int i = 0; i < among.size(); i++) {
      int j = among.get(i);
      Shaping shaping = shapings.get(j);
      double d = shaping.isRelative() ? Numbers.ratio(distances[j], largest) : distances[j];
      if (Double.isInfinite(d)) {
        affinities[j] = Double.NEGATIVE_INFINITY;
      } else {
        affinities[j] = ofOdds ? shaping.log((1 - d) / d) : -shaping.log(d);
      }
    }
    return affinities;
  }

  @Override
  public String partName() {
    return "distance-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(exemplars).write(distance).writeList(shapings).writeBoolean(ofOdds);
  }
}
