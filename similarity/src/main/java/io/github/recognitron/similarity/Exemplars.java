package io.github.recognitron.similarity;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.measures.Medoids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a measure compares a pattern with: each category's prototype and any further examples
 * (Ψ<sub>j</sub>, 6.6), seen through T and, if wanted, a feature map u. Immutable.
 *
 * @param <P> the type of pattern
 * @param <F> what is compared: {@code P}, or {@code float[]} after {@link #through}
 */
public final class Exemplars<P, F> implements Part {
  private final PatternSpace<P> space;
  private final Representation<P, F> representation;
  private final Categories<P> categories;
  private final List<List<P>> others;
  private final List<Predicate<P>> isPrototype;

  /** Each category's encoded prototype, then its other examples. */
  private final List<List<F>> encoded = new ArrayList<>();

  private Exemplars(
      PatternSpace<P> space,
      Representation<P, F> representation,
      Categories<P> categories,
      List<List<P>> others) {
    this.space = space;
    this.representation = representation;
    this.categories = categories;
    this.others = others;
    for (int j = 0; j < categories.size(); j++) {
      Stream<P> patterns =
          Stream.concat(Stream.of(categories.prototype(j)), others.get(j).stream());
      encoded.add(
          Require.at(
              "an example of '" + categories.label(j) + "'",
              () -> patterns.map(this::encode).toList()));
    }
    this.isPrototype =
        representation.operator().applyAll(categories.prototypes()).stream()
            .map(space::sameAs)
            .toList();
  }

  /** Returns the prototypes alone. */
  public static <P> Exemplars<P, P> of(
      PatternSpace<P> space, ModelOperator<P> operator, Categories<P> categories) {
    return of(space, operator, categories, Collections.nCopies(categories.size(), List.of()));
  }

  /**
   * Returns the prototypes with a list of examples for each category. A prototype counts once,
   * whether or not its list holds it.
   */
  public static <P> Exemplars<P, P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      Categories<P> categories,
      List<? extends List<P>> examples) {
    Require.that(
        examples.size() == categories.size(),
        "%d lists of examples do not fit %d categories",
        examples.size(),
        categories.size());
    List<List<P>> others = new ArrayList<>();
    for (int j = 0; j < categories.size(); j++) {
      P prototype = categories.prototype(j);
      List<P> rest = new ArrayList<>(examples.get(j));
      IntStream.range(0, rest.size())
          .filter(t -> Objects.deepEquals(prototype, rest.get(t)))
          .findFirst()
          .ifPresent(rest::remove);
      others.add(List.copyOf(rest));
    }
    return new Exemplars<>(space, new Representation<P, P>(operator, null), categories, others);
  }

  /**
   * Returns every example of a training set, with priors in proportion to their numbers. Each
   * prototype is a real example that is central under the distance and, if one exists, is at a
   * positive distance from all the other categories' examples.
   */
  public static <P> Exemplars<P, P> of(
      PatternSpace<P> space, ModelOperator<P> operator, TrainingSet<P> set, Distance<P> distance) {
    List<List<P>> examples = new ArrayList<>();
    set.labels().forEach(label -> examples.add(new ArrayList<>()));
    for (int i = 0; i < set.size(); i++) {
      P input = set.input(i);
      examples.get(set.category(i)).add(Require.at(set.name(i), () -> checked(space, input)));
    }
    Medoids<P> medoids =
        new Medoids<>(space, examples.stream().map(operator::applyAll).toList(), distance);
    List<P> prototypes =
        IntStream.range(0, examples.size())
            .mapToObj(j -> examples.get(j).get(medoids.of(j)))
            .toList();
    return of(space, operator, Categories.of(set.labels(), prototypes, set.counts()), examples);
  }

  /** Returns these exemplars compared by their features u(Tφ), in place of any earlier map. */
  public Exemplars<P, float[]> through(FeatureMap<P> map) {
    return new Exemplars<>(
        space, new Representation<P, float[]>(representation.operator(), map), categories, others);
  }

  /** Returns the categories. */
  public Categories<P> categories() {
    return categories;
  }

  ModelOperator<P> operator() {
    return representation.operator();
  }

  private static <P> P checked(PatternSpace<P> space, P pattern) {
    space.check(pattern);
    return pattern;
  }

  private F encode(P pattern) {
    return encodeModel(model(pattern));
  }

  /** Checks a pattern, and returns its model Tφ. */
  public P model(P pattern) {
    return operator().apply(checked(space, pattern));
  }

  /** Returns what is compared of a model: itself, or its features. */
  public F encodeModel(P model) {
    return representation.ofModel(model);
  }

  /** Returns whether a model is a category's prototype but for rounding. */
  public boolean isPrototype(P model, int category) {
    return isPrototype.get(category).test(model);
  }

  /** Returns a category's encoded examples, of which the first is its prototype. */
  public List<F> examples(int category) {
    return encoded.get(category);
  }

  @Override
  public String partName() {
    return "exemplars";
  }

  @Override
  public void save(PartWriter out) {
    representation.save(out.write(space));
    out.write(categories);
    others.forEach(out::writeList);
  }

  static Exemplars<Object, Object> read(PartReader in) {
    PatternSpace<Object> space = in.read(PatternSpace.class);
    Representation<Object, Object> representation = Representation.read(in);
    Categories<Object> categories = in.read(Categories.class);
    List<List<Object>> others = new ArrayList<>();
    categories.labels().forEach(label -> others.add(in.readList(Object.class)));
    return new Exemplars<>(space, representation, categories, others);
  }
}
