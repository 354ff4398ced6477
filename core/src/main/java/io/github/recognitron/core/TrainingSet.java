package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

  private TrainingSet(List<T> inputs, List<String> names, List<String> labels, int[] categories) {
    this.inputs = inputs;
    this.names = names;
    this.labels = labels;
    this.categories = categories;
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
    return new TrainingSet<>(List.copyOf(inputs), List.copyOf(names), labels, categories);
  }

  /** Encodes every input, in parallel. An error about one of them starts with its name. */
  public <R> TrainingSet<R> map(Function<? super T, ? extends R> encoder, Job job) {
    List<R> encoded = job.map(size(), i -> Require.at(name(i), () -> encoder.apply(input(i))));
    return new TrainingSet<>(encoded, names, labels, categories);
  }

  /** Returns the examples at these positions, which must include one of every category. */
  public TrainingSet<T> subset(List<Integer> positions) {
    int[] kept = positions.stream().mapToInt(this::category).toArray();
    Require.that(
        Arrays.stream(kept).distinct().count() == labels.size(), "a category has no example left");
    return new TrainingSet<>(
        positions.stream().map(inputs::get).toList(),
        positions.stream().map(names::get).toList(),
        labels,
        kept);
  }

  /** Returns the number of examples. */
  public int size() {
    return inputs.size();
  }

  /** Returns every input. */
  public List<T> inputs() {
    return inputs;
  }

  /** Returns one example, with its label and name. */
  public Example<T> example(int example) {
    return new Example<>(input(example), labels.get(category(example)), name(example));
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
    return List.copyOf(
        IntStream.range(0, size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    this::category, TreeMap::new, Collectors.toUnmodifiableList()))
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
