package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds repeated examples. A copy would vouch for its original while that is held out. */
final class Copies {
  private Copies() {}

  /** Returns what stands for a pattern in a hash table: arrays compare by identity. */
  static Object key(Object pattern) {
    return pattern instanceof float[] vector ? new VectorKey(vector) : pattern;
  }

  /** Equal by value, with 0 and −0 alike. */
  @SuppressWarnings("ArrayRecordComponent") // Compared by content.
  private record VectorKey(float[] values) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof VectorKey key && Vectors.agree(values, key.values, 0);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (float value : values) {
        // Round numbers differ only in their high bits, so those are brought down.
        hash = Integer.rotateLeft(hash * 0x9e3779b9, 13) + Float.hashCode(value + 0f);
      }
      return hash;
    }
  }

  /** Returns the positions of the examples, grouped by pattern and then by category. */
  static <P> Collection<Map<Integer, List<Integer>>> groups(
      TrainingSet<P> examples, UnaryOperator<P> model) {
    Map<Object, Map<Integer, List<Integer>>> groups = new LinkedHashMap<>();
    for (int i = 0; i < examples.size(); i++) {
      groups
          .computeIfAbsent(key(model.apply(examples.input(i))), pattern -> new TreeMap<>())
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

  /**
   * Returns the positions of one example of each pattern, with its commonest label, and of one for
   * any label that this leaves out.
   */
  static <P> List<Integer> commonest(TrainingSet<P> examples) {
    BitSet kept = new BitSet();
    for (var group : groups(examples, UnaryOperator.identity())) {
      kept.set(Collections.max(group.values(), Comparator.comparingInt(List::size)).get(0));
    }
    for (List<Integer> own : examples.byCategory()) {
      if (own.stream().noneMatch(kept::get)) {
        kept.set(own.get(0));
      }
    }
    return kept.stream().boxed().toList();
  }
}
