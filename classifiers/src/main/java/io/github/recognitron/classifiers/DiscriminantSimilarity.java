package io.github.recognitron.classifiers;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The SM made from discriminants g<sub>j</sub>(Tφ). {@link SimilarityCut} makes the matching BSC.
 *
 * <p>No training guarantees that g<sub>j</sub> singles out each prototype (Suzuki's conditions
 * 10.1-10.4 and 11.1-11.4). So a pattern whose model is the same as Tω<sub>j</sub>, but for
 * rounding, is an exact match for j, which gives axioms 2 and 3 and changes no other result.
 * Categories that share a prototype split its similarity evenly, and do not meet axiom 2(i).
 *
 * @param <P> the type of pattern
 */
public final class DiscriminantSimilarity<P> implements SimilarityMeasure<P>, Part {
  /** Stands for max(g, 0) in the place of a sharpness. */
  private static final double POSITIVE_PART = 0;

  private final PatternSpace<P> space;
  private final ModelOperator<P> operator;
  private final Categories<P> categories;
  private final Discriminant<P> discriminant;
  private final double sharpness;
  private final List<Predicate<P>> isPrototype;

  private DiscriminantSimilarity(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      Categories<P> categories,
      Discriminant<P> discriminant,
      double sharpness) {
    Require.that(
        sharpness >= 0 && Double.isFinite(sharpness), "a sharpness cannot be %s", sharpness);
    this.space = space;
    this.operator = operator;
    this.categories = categories;
    this.discriminant = discriminant;
    this.sharpness = sharpness;
    this.isPrototype =
        operator.applyAll(categories.prototypes()).stream().map(space::sameAs).toList();
  }

  /** Returns the measure whose affinities are exp(sharpness × g<sub>j</sub>). */
  public static <P> DiscriminantSimilarity<P> softmax(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      Categories<P> categories,
      Discriminant<P> discriminant,
      double sharpness) {
    Require.that(sharpness > 0, "the sharpness must be positive, not %s", sharpness);
    return new DiscriminantSimilarity<>(space, operator, categories, discriminant, sharpness);
  }

  /** Returns the paper's measure, whose affinities are max(g<sub>j</sub>, 0) (10.7, 11.5). */
  public static <P> DiscriminantSimilarity<P> positivePart(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      Categories<P> categories,
      Discriminant<P> discriminant) {
    return new DiscriminantSimilarity<>(space, operator, categories, discriminant, POSITIVE_PART);
  }

  /** Returns the discriminants. */
  public Discriminant<P> discriminant() {
    return discriminant;
  }

  @Override
  public Categories<P> categories() {
    return categories;
  }

  @Override
  public Scores logAffinities(P pattern, CategorySet among) {
    P model = operator.apply(pattern);
    return affinities(model, discriminant.score(model, among));
  }

  @Override
  public List<Scores> logAffinitiesOfAll(List<P> patterns, List<CategorySet> among) {
    List<P> models = operator.applyAll(patterns);
    List<Scores> scores = discriminant.scoreAll(models, among);
    List<Scores> affinities = new ArrayList<>(models.size());
    for (int i = 0; i < models.size(); i++) {
      affinities.add(affinities(models.get(i), scores.get(i)));
    }
    return affinities;
  }

  private Scores affinities(P model, Scores scores) {
    Require.that(scores.size() == categories.size(), "the discriminant has other categories");
    double[] logs = new double[scores.size()];
    boolean exact = false;
    for (int j = 0; j < logs.length; j++) {
      if (isPrototype.get(j).test(model)) {
        logs[j] = Double.POSITIVE_INFINITY;
        exact = true;
      } else if (sharpness == POSITIVE_PART) {
        logs[j] = Math.log(Math.max(scores.get(j), 0));
      } else {
        logs[j] = sharpness * scores.get(j);
      }
    }
    return Scores.of(logs).withMisfit(exact ? 0 : scores.misfit());
  }

  @Override
  public String partName() {
    return "discriminant-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(space).write(operator).write(categories).write(discriminant).writeDouble(sharpness);
  }

  static DiscriminantSimilarity<Object> read(PartReader in) {
    return new DiscriminantSimilarity<Object>(
        in.read(PatternSpace.class),
        in.read(ModelOperator.class),
        in.read(Categories.class),
        in.read(Discriminant.class),
        in.readDouble());
  }
}
