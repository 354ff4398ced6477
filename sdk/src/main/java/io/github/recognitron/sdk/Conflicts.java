package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A discriminant that knows which patterns were taught under several labels, and shares the
 * probability of each of those as its labels were shared.
 */
final class Conflicts<P> implements Discriminant<P>, Part {
  private static final int MOST_NAMED = 10;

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
      byModel.put(Copies.key(models.get(i)), Scores.of(scores.get(i)));
    }
  }

  /**
   * The discriminant to use, and what to tell the user.
   *
   * @param shares for each example in conflict, its label's share of the copies
   * @param uneven the keys of the patterns whose labels have unequal shares
   */
  record Found<P>(
      Discriminant<P> discriminant,
      Map<Integer, Double> shares,
      Set<Object> uneven,
      List<String> notes) {
    private static final double NUDGE = 1e-3;

    boolean involves(int example) {
      return shares.containsKey(example);
    }

    double share(int example) {
      return shares.getOrDefault(example, 1.0);
    }

    /** A prototype is certain of its label, so one that is in conflict is moved slightly aside. */
    List<P> clearOf(List<P> prototypes, PatternSpace<P> space, List<P> patterns) {
      List<P> moved = new ArrayList<>();
      for (P prototype : prototypes) {
        double nudge = NUDGE * (1 + (double) moved.size() / prototypes.size());
        moved.add(
            !uneven.contains(Copies.key(prototype))
                ? prototype
                : patterns.stream()
                    .filter(space.sameAs(prototype).negate())
                    .findFirst()
                    .map(
                        other ->
                            space.blend(List.of(prototype, other), new double[] {1 - nudge, nudge}))
                    .orElse(prototype));
      }
      return moved;
    }
  }

  static <P> Found<P> find(
      TrainingSet<P> examples,
      ModelOperator<P> operator,
      Discriminant<P> learned,
      Calibration calibration) {
    List<Map<Integer, List<Integer>>> groups =
        Copies.groups(examples, operator::apply).stream()
            .filter(group -> group.size() > 1)
            .toList();
    List<P> models = new ArrayList<>();
    List<double[]> scores = new ArrayList<>();
    Map<Integer, Double> shares = new HashMap<>();
    Set<Object> uneven = new HashSet<>();
    for (Map<Integer, List<Integer>> group : groups) {
      List<Integer> all = group.values().stream().flatMap(List::stream).toList();
      boolean even = group.values().stream().mapToInt(List::size).distinct().count() == 1;
      double[] own = new double[examples.labels().size()];
      Arrays.fill(own, Double.NEGATIVE_INFINITY);
      group.forEach(
          (category, copies) -> {
            // An even split is made of exact matches, so that it holds even for a prototype.
            own[category] =
                even ? Double.POSITIVE_INFINITY : Math.log(copies.size()) / calibration.sharpness();
            copies.forEach(i -> shares.put(i, (double) copies.size() / all.size()));
          });
      if (!even) {
        all.forEach(i -> uneven.add(Copies.key(examples.input(i))));
      }
      models.add(operator.apply(examples.input(all.get(0))));
      scores.add(own);
    }
    List<String> notes = new ArrayList<>();
    groups.stream().limit(MOST_NAMED).forEach(group -> notes.add(note(group, examples)));
    if (groups.size() > MOST_NAMED) {
      notes.add((groups.size() - MOST_NAMED) + " more inputs are taught under several labels");
    }
    return new Found<>(
        groups.isEmpty() ? learned : new Conflicts<>(learned, models, scores),
        shares,
        uneven,
        notes);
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
        .mapToObj(i -> byModel.getOrDefault(Copies.key(models.get(i)), usual.get(i)))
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

  static Conflicts<Object> read(PartReader in) {
    return new Conflicts<Object>(
        in.read(Discriminant.class), in.readList(Object.class), in.readList(double[].class));
  }
}
