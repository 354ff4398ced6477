package io.github.recognitron.classifiers.copies;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Unions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The repeats among examples: exact copies under any label, and near copies under one.
 *
 * @param <P> the type of pattern
 */
public final class Repeats<P> {
  /** More copies of one pattern than this add time to a fit, and nothing else. */
  private static final int MOST_COPIES = 64;

  /** More than this share of repeated patterns in conflict are no mere slips. */
  private static final double DISAGREEING = 0.1;

  /** In a survey, more than this share of the examples are the same as some other. */
  private static final double COMMON = 0.1;

  private final TrainingSet<P> models;

  /** The number of the thing that each example is a copy of, counted as they first appear. */
  private final int[] sources;

  /** For each pattern that occurs more than once, its examples' positions by category. */
  private final List<Map<Integer, List<Integer>>> exact;

  private final List<Map<Integer, List<Integer>>> conflicts;

  private Repeats(
      TrainingSet<P> models,
      int[] sources,
      List<Map<Integer, List<Integer>>> exact,
      List<Map<Integer, List<Integer>>> conflicts) {
    this.models = models;
    this.sources = sources;
    this.exact = exact;
    this.conflicts = conflicts;
  }

  /** Looks for repeats among the models Tφ of examples. */
  public static <P> Repeats<P> find(TrainingSet<P> models, Job job) {
    Map<Object, Integer> firsts = new HashMap<>();
    Map<Integer, List<Integer>> copies = new TreeMap<>();
    boolean[] repeated = new boolean[models.size()];
    for (int i = 0; i < models.size(); i++) {
      Integer first = firsts.putIfAbsent(key(models.input(i)), i);
      if (first != null) {
        repeated[i] = true;
        copies.computeIfAbsent(first, one -> new ArrayList<>(List.of(one))).add(i);
      }
    }
    List<Map<Integer, List<Integer>>> exact = new ArrayList<>();
    for (List<Integer> same : copies.values()) {
      exact.add(
          same.stream()
              .collect(Collectors.groupingBy(models::category, TreeMap::new, Collectors.toList())));
    }
    var conflicts = exact.stream().filter(byCategory -> byCategory.size() > 1).toList();
    Unions unions = new Unions(models.size());
    if (!areIndependent(exact, conflicts.size(), models.size())) {
      copies.forEach((first, same) -> same.forEach(i -> unions.join(first, i)));
      for (List<Integer> own : models.byCategory()) {
        NearCopies.join(models, own.stream().filter(i -> !repeated[i]).toList(), unions, job);
      }
    }
    int[] sources = unions.numbered();
    return new Repeats<>(models.withGroupsJoined(sources), sources, exact, conflicts);
  }

  /**
   * Copies of one thing agree on its label. Where they often do not, as in a survey, they are
   * different things that look the same; new inputs will repeat them too, so none is held out with
   * another. Where hardly any examples repeat, those that disagree are only slips.
   */
  private static boolean areIndependent(
      List<Map<Integer, List<Integer>>> exact, int conflicts, int examples) {
    long repeating =
        exact.stream()
            .flatMap(byCategory -> byCategory.values().stream())
            .mapToLong(List::size)
            .sum();
    return conflicts > 1 && conflicts > DISAGREEING * exact.size() && repeating > COMMON * examples;
  }

  /** Returns what stands for a pattern in a hash table: arrays compare by identity. */
  public static Object key(Object pattern) {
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

  /** Returns the examples, with each in one group with its copies. */
  public TrainingSet<P> grouped() {
    return models;
  }

  /** Returns the first of these positions of each different thing. */
  public Set<Integer> distinct(List<Integer> positions) {
    Map<Integer, Integer> firsts = new HashMap<>();
    positions.forEach(i -> firsts.putIfAbsent(sources[i], i));
    return Set.copyOf(firsts.values());
  }

  /** Returns the share of the different things that lie in the largest group. */
  public double largestGroupShare() {
    int[] sizes = new int[sources.length];
    for (int i = 0, next = 0; i < sources.length; i++) {
      if (sources[i] == next) {
        sizes[models.group(i)]++;
        next++;
      }
    }
    return (double) Arrays.stream(sizes).max().orElseThrow() / sourceCount();
  }

  private int sourceCount() {
    return Arrays.stream(sources).max().orElseThrow() + 1;
  }

  /** Returns whether any pattern occurs more than once. */
  public boolean anyExact() {
    return !exact.isEmpty();
  }

  /** Returns the positions, by category, of each pattern that has more than one label. */
  public List<Map<Integer, List<Integer>>> conflicts() {
    return conflicts;
  }

  /** Returns the positions worth fitting: a common pattern is thinned, in its labels' shares. */
  public List<Integer> thinned() {
    boolean[] dropped = new boolean[models.size()];
    for (Map<Integer, List<Integer>> byCategory : exact) {
      int most = Collections.max(byCategory.values().stream().map(List::size).toList());
      for (List<Integer> copies : byCategory.values()) {
        long kept = Math.max(1, Math.round((double) copies.size() * MOST_COPIES / most));
        copies.stream().skip(kept).forEach(i -> dropped[i] = true);
      }
    }
    return IntStream.range(0, dropped.length).filter(i -> !dropped[i]).boxed().toList();
  }

  /** Returns what to tell the user, if a tenth of the examples or more are repeats. */
  public List<String> notes() {
    int distinct = sourceCount();
    return 10L * distinct > 9L * sources.length
        ? List.of()
        : List.of(
            "the "
                + sources.length
                + " examples are copies or near copies of "
                + distinct
                + "; copies were held out together");
  }
}
