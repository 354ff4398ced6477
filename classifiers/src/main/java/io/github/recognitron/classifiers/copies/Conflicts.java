package io.github.recognitron.classifiers.copies;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A discriminant that knows which patterns were taught under several labels, and shares the
 * probability of each of those as its labels were shared. That suits a few slips. Where many
 * patterns have several labels, as in a survey, the labels are noisy, and the scorer's judgement is
 * better.
 *
 * @param <P> the type of pattern
 */
public final class Conflicts<P> implements Discriminant<P>, Part {
  private static final int MOST_SLIPS = 10;

  private final Discriminant<P> learned;
  private final List<P> models;
  private final List<double[]> scores;
  private final Map<Object, Scores> byModel = new HashMap<>();

  private Conflicts(Discriminant<P> learned, List<P> models, List<double[]> scores) {
    Require.that(models.size() == scores.size(), "conflicts and their scores do not pair up");
    this.learned = learned;
    this.models = models;
    this.scores = scores;
    for (int i = 0; i < models.size(); i++) {
      byModel.put(Repeats.key(models.get(i)), Scores.of(scores.get(i)));
    }
  }

  /**
   * Returns the learned discriminant, overruled on the patterns that slips put in conflict.
   *
   * @param isPrototype tells whether a model is that of a category's prototype
   */
  public static <P> Discriminant<P> over(
      Discriminant<P> learned,
      Repeats<P> repeats,
      double sharpness,
      BiPredicate<P, Integer> isPrototype) {
    List<Map<Integer, List<Integer>>> conflicts = repeats.conflicts();
    if (conflicts.isEmpty() || conflicts.size() > MOST_SLIPS) {
      return learned;
    }
    List<P> models = new ArrayList<>();
    List<double[]> scores = new ArrayList<>();
    for (Map<Integer, List<Integer>> conflict : conflicts) {
      P model = repeats.grouped().input(conflict.values().iterator().next().get(0));
      int most = conflict.values().stream().mapToInt(List::size).max().orElseThrow();
      List<Integer> outvoted =
          conflict.entrySet().stream()
              .filter(e -> e.getValue().size() < most)
              .map(Map.Entry::getKey)
              .toList();
      // The axioms would give an outvoted prototype all the probability, so it is held to a tie.
      boolean even =
          outvoted.isEmpty() || outvoted.stream().anyMatch(j -> isPrototype.test(model, j));
      double[] own = new double[repeats.grouped().labels().size()];
      Arrays.fill(own, Double.NEGATIVE_INFINITY);
      // An even split is made of exact matches, so that it holds even for a prototype.
      conflict.forEach(
          (category, copies) ->
              own[category] =
                  even ? Double.POSITIVE_INFINITY : Math.log(copies.size()) / sharpness);
      models.add(model);
      scores.add(own);
    }
    return new Conflicts<>(learned, models, scores);
  }

  /** Names each slip, or says how many patterns are in conflict. */
  public static List<String> notes(Repeats<?> repeats) {
    List<String> notes =
        repeats.conflicts().stream().map(conflict -> note(conflict, repeats.grouped())).toList();
    return notes.size() <= MOST_SLIPS
        ? notes
        : List.of(notes.get(0) + ", and so are " + (notes.size() - 1) + " more");
  }

  private static String note(Map<Integer, List<Integer>> group, TrainingSet<?> examples) {
    return group.entrySet().stream()
        .map(
            e ->
                examples.name(e.getValue().get(0))
                    + " ('"
                    + examples.labels().get(e.getKey())
                    + "')")
        .collect(Collectors.joining(" and ", "", " are the same input under different labels"));
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<Scores> usual = learned.scoreAll(models, among);
    return IntStream.range(0, models.size())
        .mapToObj(i -> byModel.getOrDefault(Repeats.key(models.get(i)), usual.get(i)))
        .toList();
  }

  @Override
  public String partName() {
    return "conflicts";
  }

  @Override
  public void save(PartWriter out) {
    out.write(learned).writeList(models).writeList(scores);
  }

  /** Reads what {@link #save} wrote. */
  public static Conflicts<Object> read(PartReader in) {
    return new Conflicts<Object>(
        in.read(Discriminant.class), in.readList(Object.class), in.readList(double[].class));
  }
}
