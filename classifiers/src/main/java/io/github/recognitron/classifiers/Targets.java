package io.github.recognitron.classifiers;

import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Shuffle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The categories of examples, as the values that least squares aims for: 1 for its own, else 0. */
final class Targets {
  private final int[] categories;
  private final int[] groups;
  private final int count;

  Targets(TrainingSet<?> examples) {
    this.categories = examples.categories();
    this.groups = examples.groups();
    this.count = examples.labels().size();
  }

  int size() {
    return categories.length;
  }

  int categoryCount() {
    return count;
  }

  int category(int example) {
    return categories[example];
  }

  int group(int example) {
    return groups[example];
  }

  /** Returns whether any two examples must be held out together. */
  boolean hasGroups() {
    return groups[groups.length - 1] < groups.length - 1;
  }

  /** Returns the places in {@code examples} of each group that has two or more members there. */
  List<int[]> groupsAmong(int[] examples) {
    return !hasGroups()
        ? List.of()
        : IntStream.range(0, examples.length)
            .boxed()
            .collect(
                Collectors.groupingBy(i -> groups[examples[i]], TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .filter(places -> places.size() > 1)
            .map(places -> places.stream().mapToInt(i -> i).toArray())
            .toList();
  }

  int[] all() {
    return IntStream.range(0, size()).toArray();
  }

  float[][] rows(int[] examples) {
    float[][] rows = new float[examples.length][count];
    for (int i = 0; i < rows.length; i++) {
      rows[i][categories[examples[i]]] = 1;
    }
    return rows;
  }

  /** Returns the examples in random order, but with one of each category before any other. */
  int[] shuffled(long seed) {
    Shuffle shuffle = new Shuffle(size(), new SplittableRandom(seed));
    boolean[] seen = new boolean[count];
    int[] order = new int[size()];
    for (int i = 0, firsts = 0, others = count; i < order.length; i++) {
      int example = shuffle.next();
      order[seen[categories[example]] ? others++ : firsts++] = example;
      seen[categories[example]] = true;
    }
    return order;
  }

  /**
   * Holds back the groups that have a wanted example, taking them in random order. Past so many
   * examples, it takes only those that bring a category up to a fair number.
   */
  Split judges(IntPredicate wanted, int enough, int fair, long seed) {
    BitSet held = new BitSet();
    int[] counts = new int[count];
    int taken = 0;
    for (int example : shuffled(seed)) {
      int group = groups[example];
      if (wanted.test(example)
          && (held.get(group) || taken < enough || counts[categories[example]] < fair)) {
        held.set(group);
        counts[categories[example]]++;
        taken++;
      }
    }
    return new Split(
        Arrays.stream(all()).filter(example -> !held.get(groups[example])).toArray(),
        Arrays.stream(all()).filter(example -> held.get(groups[example])).toArray());
  }

  /** The examples that teach and those that judge. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Split(int[] kept, int[] heldBack) {}

  /**
   * Holds back whole groups until there are so many examples, but no category's last group. Both
   * sides are in random order.
   */
  Split split(int wanted, long seed) {
    int[] order = shuffled(seed);
    int[] sizes = new int[size()];
    Arrays.stream(groups).forEach(group -> sizes[group]++);
    BitSet needed = new BitSet();
    BitSet covered = new BitSet();
    for (int first = 0; first < count; first++) {
      if (!covered.get(categories[order[first]])) {
        int group = groups[order[first]];
        needed.set(group);
        if (sizes[group] > 1) {
          IntStream.range(0, size())
              .filter(i -> groups[i] == group)
              .forEach(i -> covered.set(categories[i]));
        }
      }
    }
    BitSet held = new BitSet();
    for (int i = order.length - 1, taken = 0; i >= 0 && taken < wanted; i--) {
      int group = groups[order[i]];
      if (!needed.get(group) && !held.get(group)) {
        held.set(group);
        taken += sizes[group];
      }
    }
    return new Split(
        Arrays.stream(order).filter(example -> !held.get(groups[example])).toArray(),
        Arrays.stream(order).filter(example -> held.get(groups[example])).toArray());
  }
}
