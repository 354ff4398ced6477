package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Require;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
      byModel.put(key(models.get(i)), Scores.of(scores.get(i)));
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
            !uneven.contains(key(prototype))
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
    Map<Object, List<Integer>> copies = new LinkedHashMap<>();
    for (int i = 0; i < examples.size(); i++) {
      copies
          .computeIfAbsent(key(operator.apply(examples.input(i))), k -> new ArrayList<>(1))
          .add(i);
    }
    List<List<Integer>> groups =
        copies.values().stream()
            .filter(
                group ->
                    group.stream()
                        .anyMatch(i -> examples.category(i) != examples.category(group.get(0))))
            .toList();
    List<P> models = groups.stream().map(g -> operator.apply(examples.input(g.get(0)))).toList();
    List<double[]> scores = groups.stream().map(g -> scores(g, examples, calibration)).toList();
    List<String> notes = new ArrayList<>();
    groups.stream().limit(MOST_NAMED).forEach(group -> notes.add(note(group, examples)));
    if (groups.size() > MOST_NAMED) {
      notes.add((groups.size() - MOST_NAMED) + " more inputs are taught under several labels");
    }
    Map<Integer, Double> shares = new HashMap<>();
    Set<Object> uneven = new HashSet<>();
    for (List<Integer> group : groups) {
      Map<Integer, Long> counts =
          group.stream().collect(Collectors.groupingBy(examples::category, Collectors.counting()));
      group.forEach(
          i ->
              shares.put(i, counts.getOrDefault(examples.category(i), 0L) / (double) group.size()));
      if (Set.copyOf(counts.values()).size() > 1) {
        group.forEach(i -> uneven.add(key(examples.input(i))));
      }
    }
    return new Found<>(
        groups.isEmpty() ? learned : new Conflicts<>(learned, models, scores),
        shares,
        uneven,
        notes);
  }

  private static double[] scores(
      List<Integer> group, TrainingSet<?> examples, Calibration calibration) {
    double[] counts = new double[examples.labels().size()];
    group.forEach(example -> counts[examples.category(example)]++);
    // An even split is made of exact matches, so that it holds even where this is a prototype.
    boolean even = Arrays.stream(counts).filter(count -> count > 0).distinct().count() == 1;
    return Arrays.stream(counts)
        .map(
            count ->
                even && count > 0
                    ? Double.POSITIVE_INFINITY
                    : Math.log(count) / calibration.sharpness())
        .toArray();
  }

  private static String note(List<Integer> group, TrainingSet<?> examples) {
    Map<String, String> firstNames = new TreeMap<>();
    group.forEach(
        i -> firstNames.putIfAbsent(examples.labels().get(examples.category(i)), examples.name(i)));
    return firstNames.entrySet().stream()
        .map(entry -> entry.getValue() + " ('" + entry.getKey() + "')")
        .collect(Collectors.joining(" and ", "", " are the same input under different labels"));
  }

  /**
   * Returns the positions of one example of each distinct pattern, with its commonest label, and of
   * one for any label that this leaves out. A held-out example must not see a copy of itself.
   */
  static List<Integer> distinct(TrainingSet<?> examples) {
    Map<Object, Map<Integer, List<Integer>>> copies = new HashMap<>();
    for (int i = 0; i < examples.size(); i++) {
      copies
          .computeIfAbsent(key(examples.input(i)), k -> new TreeMap<>())
          .computeIfAbsent(examples.category(i), k -> new ArrayList<>(1))
          .add(i);
    }
    BitSet kept = new BitSet();
    copies
        .values()
        .forEach(
            byLabel ->
                kept.set(
                    Collections.max(byLabel.values(), Comparator.comparingInt(List::size)).get(0)));
    Set<Integer> taught =
        kept.stream().mapToObj(examples::category).collect(Collectors.toCollection(HashSet::new));
    IntStream.range(0, examples.size())
        .filter(i -> taught.add(examples.category(i)))
        .forEach(kept::set);
    return kept.stream().boxed().toList();
  }

  /** Returns what stands for a pattern in a hash table: arrays compare by identity. */
  static Object key(Object pattern) {
    return pattern instanceof float[] vector ? FloatBuffer.wrap(vector) : pattern;
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<Scores> usual = learned.scoreAll(models, among);
    return IntStream.range(0, models.size())
        .mapToObj(i -> byModel.getOrDefault(key(models.get(i)), usual.get(i)))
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
