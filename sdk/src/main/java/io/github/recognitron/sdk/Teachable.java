package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A classifier that keeps what it needs of its examples, so that they can be added to, replaced or
 * removed without the original files. Each change trains a new model, and leaves this one as it is.
 *
 * @param <I> the type of input
 * @param <K> the type of what is kept of an input
 * @param <P> the type of pattern
 * @param <M> the recogniser's own type
 */
public abstract class Teachable<I, K, P, M extends Teachable<I, K, P, M>> extends Classifier<I, P> {
  private final List<Example<K>> kept;

  Teachable(Assembly<P> assembly, List<Example<K>> kept) {
    super(assembly);
    this.kept = List.copyOf(kept);
  }

  /** Returns what has to be kept of an input to train on it again. */
  abstract K keep(I input);

  /** Returns the pattern of what was kept of an input. */
  abstract P encodeKept(K input);

  /** Trains a recogniser like this one on kept examples. */
  abstract M retrain(List<Example<K>> examples, Job job);

  /** Returns whether it can be trained again: all can but a loaded one that had a swapped part. */
  public final boolean canRetrain() {
    return assembly().pipeline().canFit();
  }

  /** Returns the names of each label's examples. */
  public final Map<String, List<String>> examples() {
    return kept.stream()
        .collect(
            Collectors.groupingBy(
                Example::label,
                TreeMap::new,
                Collectors.mapping(Example::name, Collectors.toList())));
  }

  /** Returns the model Tφ of the example of this name, whose frames a {@link Match} aligns. */
  public final P exampleModel(String name) {
    Example<K> named =
        kept.stream()
            .filter(example -> example.name().equals(name))
            .findFirst()
            .orElseThrow(() -> Require.failure("there is no example '%s'", name));
    return engine().operator().apply(encodeKept(named.input()));
  }

  /** Returns a model that also knows these examples, of old labels or new. */
  public final M with(List<Example<I>> examples) {
    return edited(Set.of(), Set.of(), examples, Job.defaults());
  }

  /** Returns a model without a label. */
  public final M withoutLabel(String label) {
    return edited(Set.of(label), Set.of(), List.of(), Job.defaults());
  }

  /** Returns a model without the example of this name. */
  public final M withoutExample(String name) {
    return edited(Set.of(), Set.of(name), List.of(), Job.defaults());
  }

  /**
   * Returns a model without some labels and some named examples, and with new examples. To replace
   * a label or an example, remove it and add its successor. A new example whose name is taken gets
   * a number after it.
   *
   * @throws IllegalArgumentException if there is no such label or name, or nothing would be left
   */
  public final M edited(Set<String> labels, Set<String> names, List<Example<I>> added, Job job) {
    labels.forEach(
        label -> Require.that(labels().contains(label), "there is no label '%s' to remove", label));
    Set<String> known = kept.stream().map(Example::name).collect(Collectors.toSet());
    names.forEach(
        name -> Require.that(known.contains(name), "there is no example '%s' to remove", name));
    List<Example<K>> examples = new ArrayList<>(kept);
    examples.removeIf(
        example -> labels.contains(example.label()) || names.contains(example.name()));
    if (!added.isEmpty()) {
      examples.addAll(kept(added, this::keep, job));
    }
    Require.that(!examples.isEmpty(), "that would leave no examples");
    return retrain(distinctlyNamed(examples), job);
  }

  final List<Example<K>> kept() {
    return kept;
  }

  /** Returns at most so many different kept examples of each label, evenly spaced among them. */
  final List<Example<K>> keptOfEach(int most) {
    Set<Object> seen = new HashSet<>();
    TrainingSet<K> distinct =
        TrainingSet.of(kept.stream().filter(e -> seen.add(List.of(e.input(), e.label()))).toList());
    return distinct.byCategory().stream()
        .flatMap(own -> Lists.spread(own, most).stream())
        .map(distinct::example)
        .toList();
  }

  /** Returns what is kept of each example, under a name of its own. */
  static <I, K> List<Example<K>> kept(List<Example<I>> examples, Function<I, K> keep, Job job) {
    TrainingSet<K> set = TrainingSet.of(examples).map(keep, job);
    return distinctlyNamed(IntStream.range(0, set.size()).mapToObj(i -> set.example(i)).toList());
  }

  private static <K> List<Example<K>> distinctlyNamed(List<Example<K>> examples) {
    Map<String, Integer> uses = new HashMap<>();
    List<Example<K>> named = new ArrayList<>();
    for (Example<K> example : examples) {
      String name = example.name();
      while (uses.putIfAbsent(name, 1) != null) {
        name = example.name() + " (" + uses.merge(example.name(), 1, Integer::sum) + ")";
      }
      named.add(new Example<>(example.input(), example.label(), name, example.group()));
    }
    return named;
  }

  /** Returns the nearest kept examples by their distances, each aligned with the query. */
  final List<Match> matches(float[] distances, int count, IntFunction<List<FramePair>> alignment) {
    return Match.nearest(kept, Vectors.widen(distances), count, alignment);
  }

  final void saveShared(PartWriter out) {
    assembly().save(out);
    out.writeList(kept.stream().map(Example::input).toList());
    out.writeList(kept.stream().map(Example::label).toList());
    out.writeList(kept.stream().map(Example::name).toList());
    out.writeList(kept.stream().map(Example::group).toList());
  }

  /** Reads what {@link #saveShared} wrote after the assembly. */
  static <K> List<Example<K>> readKept(PartReader in, Class<K> type) {
    List<K> inputs = in.readList(type);
    List<String> labels = in.readList(String.class);
    List<String> names = in.readList(String.class);
    List<String> groups =
        in.version() < 2 ? Collections.nCopies(inputs.size(), "") : in.readList(String.class);
    return IntStream.range(0, inputs.size())
        .mapToObj(i -> new Example<>(inputs.get(i), labels.get(i), names.get(i), groups.get(i)))
        .toList();
  }
}
