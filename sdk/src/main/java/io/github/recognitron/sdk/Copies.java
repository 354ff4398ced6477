package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.TrainingSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Finds repeated examples. A copy would vouch for its original while that is held out. */
final class Copies {
  private Copies() {}

  /** Returns the positions of the examples, grouped by pattern and then by category. */
  static <P> Collection<Map<Integer, List<Integer>>> groups(
      TrainingSet<P> examples, UnaryOperator<P> model) {
    Map<Object, Map<Integer, List<Integer>>> groups = new LinkedHashMap<>();
    for (int i = 0; i < examples.size(); i++) {
      groups
          .computeIfAbsent(Repeats.key(model.apply(examples.input(i))), pattern -> new TreeMap<>())
          .computeIfAbsent(examples.category(i), category -> new ArrayList<>(1))
          .add(i);
    }
    return groups.values();
  }

  /** Returns the positions of the first so many copies of each pattern under each label. */
  static <P> List<Integer> atMost(int most, TrainingSet<P> examples) {
    return groups(examples, UnaryOperator.identity()).stream()
        .flatMap(group -> group.values().stream())
        .flatMap(copies -> copies.stream().limit(most))
        .sorted()
        .toList();
  }

  /** Returns the first copy of each pattern under each label. */
  static <P> TrainingSet<P> dropped(List<Example<P>> examples) {
    TrainingSet<P> all = TrainingSet.of(examples);
    return all.subset(atMost(1, all));
  }
}
