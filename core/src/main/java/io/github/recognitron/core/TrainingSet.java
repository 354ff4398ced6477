package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.internal.Unions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Named examples whose labels are numbered as categories, in alphabetical order.
 *
 * @param <T> the type of input
 */
public final class TrainingSet<T> {
  private final List<T> inputs;
  private final List<String> names;
  private final List<String> labels;
  private final int[] categories;
  private final List<String> groupNames;
  private final int[] groups;

  private TrainingSet(
      List<T> inputs,
      List<String> names,
      List<String> labels,
      int[] categories,
      List<String> groupNames,
      int[] groups) {
    this.inputs = inputs;
    this.names = names;
    this.labels = labels;
    this.categories = categories;
    this.groupNames = groupNames;
    this.groups = groups;
  }

  /** Numbers the labels of at least one example. One without a name is called "example N". */
  public static <T> TrainingSet<T> of(List<Example<T>> examples) {
    Require.that(!examples.isEmpty(), "there are no examples to learn from");
    List<T> inputs = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<String> given = new ArrayList<>();
    for (Example<T> example : examples) {
      String name = example.name().isEmpty() ? "example " + (inputs.size() + 1) : example.name();
      Require.that(!example.label().isBlank(), "%s has no label", name);
      inputs.add(example.input());
      names.add(name);
      given.add(example.label());
    }
    List<String> labels = List.copyOf(new TreeSet<>(given));
    int[] categories = given.stream().mapToInt(l -> Collections.binarySearch(labels, l)).toArray();
    List<String> groupNames = examples.stream().map(Example::group).toList();
    return new TrainingSet<>(
        List.copyOf(inputs),
        List.copyOf(names),
        labels,
        categories,
        groupNames,
        numberGroups(groupNames, categories, labels.size()));
  }

  /** A label that lies wholly in one group could never be held out, so it is not bound by it. */
  private static int[] numberGroups(List<String> names, int[] categories, int categoryCount) {
    Map<Integer, String> firstName = new HashMap<>();
    boolean[] spread = new boolean[categoryCount];
    for (int i = 0; i < categories.length; i++) {
      firstName.putIfAbsent(categories[i], names.get(i));
      spread[categories[i]] |= !names.get(i).equals(firstName.get(categories[i]));
    }
    Unions unions = new Unions(categories.length);
    Map<String, Integer> firstMember = new HashMap<>();
    for (int i = 0; i < categories.length; i++) {
      if (spread[categories[i]] && !names.get(i).isEmpty()) {
        unions.join(i, firstMember.merge(names.get(i), i, Math::min));
      }
    }
    return unions.numbered();
  }

  /** Returns these examples with their groups merged wherever two have the same one of the keys. */
  public TrainingSet<T> withGroupsJoined(int[] keys) {
    Require.that(keys.length == size(), "%d keys for %d examples", keys.length, size());
    Unions unions = new Unions(size());
    joinEqual(groups, unions);
    joinEqual(keys, unions);
    return new TrainingSet<>(inputs, names, labels, categories, groupNames, unions.numbered());
  }

  private static void joinEqual(int[] keys, Unions unions) {
    Map<Integer, Integer> first = new HashMap<>();
    for (int i = 0; i < keys.length; i++) {
      unions.join(i, first.merge(keys[i], i, Math::min));
    }
  }

  /** Returns the same examples with other inputs, one for each. */
  public <R> TrainingSet<R> withInputs(List<R> others) {
    Require.that(others.size() == size(), "%d inputs for %d examples", others.size(), size());
    return new TrainingSet<>(others, names, labels, categories, groupNames, groups);
  }

  /** Encodes every input, in parallel. An error about one of them starts with its name. */
  public <R> TrainingSet<R> map(Function<? super T, ? extends R> encoder, Job job) {
    return withInputs(job.<R>map(size(), i -> Require.at(name(i), () -> encoder.apply(input(i)))));
  }

  /** Returns the examples at these positions, which must include one of every category. */
  public TrainingSet<T> subset(List<Integer> positions) {
    int[] kept = positions.stream().mapToInt(this::category).toArray();
    Require.that(
        Arrays.stream(kept).distinct().count() == labels.size(), "a category has no example left");
    Unions unions = new Unions(kept.length);
    joinEqual(positions.stream().mapToInt(this::group).toArray(), unions);
    return new TrainingSet<>(
        positions.stream().map(inputs::get).toList(),
        positions.stream().map(names::get).toList(),
        labels,
        kept,
        positions.stream().map(groupNames::get).toList(),
        unions.numbered());
  }

  /** Returns the number of examples. */
  public int size() {
    return inputs.size();
  }

  /** Returns every input. */
  public List<T> inputs() {
    return inputs;
  }

  /** Returns one example, with its label, name and named group. */
  public Example<T> example(int example) {
    return new Example<>(
        input(example), labels.get(category(example)), name(example), groupNames.get(example));
  }

  /** Returns one example's input. */
  public T input(int example) {
    return inputs.get(example);
  }

  /** Returns one example's name. */
  public String name(int example) {
    return names.get(example);
  }

  /** Returns one example's category. */
  public int category(int example) {
    return categories[example];
  }

  /** Returns a copy of every example's category. */
  public int[] categories() {
    return categories.clone();
  }

  /** Returns the positions of each category's examples. */
  public List<List<Integer>> byCategory() {
    return by(categories);
  }

  /**
   * Returns the number of one example's group. Examples of a group have one source, so any of them
   * would vouch for another: hold them out together. Groups are counted from 0.
   */
  public int group(int example) {
    return groups[example];
  }

  /** Returns a copy of every example's group. */
  public int[] groups() {
    return groups.clone();
  }

  /** Returns the positions of each group's examples. */
  public List<List<Integer>> byGroup() {
    return by(groups);
  }

  private List<List<Integer>> by(int[] keys) {
    return List.copyOf(
        IntStream.range(0, size())
            .boxed()
            .collect(
                Collectors.groupingBy(i -> keys[i], TreeMap::new, Collectors.toUnmodifiableList()))
            .values());
  }

  /** Returns the label of each category. */
  public List<String> labels() {
    return labels;
  }

  /** Returns the number of examples in each category. */
  public double[] counts() {
    double[] counts = new double[labels.size()];
    for (int category : categories) {
      counts[category]++;
    }
    return counts;
  }
}
