package io.github.recognitron.testkit;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * The laws of a {@link Restorer}, as tests. It damages the samples itself. The operator T must
 * leave a pattern's values apart, as one that divides by a constant coordinate does.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> laws() {
 *   return RecallLaws.of(space, model.engine(), taughtPatterns).tests();
 * }
 * }</pre>
 *
 * @param <P> the type of pattern
 */
public final class RecallLaws<P> {
  private final DivisibleSpace<P> space;
  private final Restorer<P> restorer;
  private final List<P> samples;

  /** What each channel spans in the samples. */
  private final List<DoubleSummaryStatistics> ranges;

  private RecallLaws(DivisibleSpace<P> space, Restorer<P> restorer, List<P> samples) {
    Require.that(samples.size() > 1, "the laws need at least two samples");
    this.space = space;
    this.restorer = restorer;
    this.samples = List.copyOf(samples);
    int channels = space.grid(samples.get(0)).channels();
    this.ranges = Stream.generate(DoubleSummaryStatistics::new).limit(channels).toList();
    for (P sample : samples) {
      float[] values = space.values(sample);
      IntStream.range(0, values.length).forEach(i -> ranges.get(i % channels).accept(values[i]));
    }
  }

  /** Checks a restorer on some clean patterns that it was taught, of more than one category. */
  public static <P> RecallLaws<P> of(
      DivisibleSpace<P> space, Restorer<P> restorer, List<P> samples) {
    return new RecallLaws<>(space, restorer, samples);
  }

  /** Returns a test for each law. */
  public Stream<DynamicTest> tests() {
    return laws().stream().map(law -> DynamicTest.dynamicTest(law.name(), law::verify));
  }

  /** Returns a message for each law that is broken. */
  public List<String> violations() {
    return Law.violations(laws());
  }

  private List<Law> laws() {
    return List.of(
        law("recall (i): it ends within the bound", this::ends),
        law("recall (ii): a clean pattern is left as it is", this::leavesAlone),
        law("recall (iii): trusted values are kept, and missing ones not trusted", this::keeps),
        law("recall (iv): a stand-in is forgotten", this::forgets),
        law("recall (v): what needs too much replaced is unknown", this::refuses),
        law("recall (vi): a stage that fits no better is taken back", this::neverHarms));
  }

  private Law law(String name, Consumer<P> check) {
    return new Law(name, () -> Law.forEach(space, samples, check));
  }

  private void ends(P clean) {
    for (double share : new double[] {0.1, 0.3, 1}) {
      int stages = restorer.recall(junked(clean, some(clean, share), 0), new BitSet()).stageCount();
      expect(stages >= 1 && stages <= Restorer.MOST_STAGES, clean, "took " + stages + " stages");
    }
  }

  private void leavesAlone(P clean) {
    Restorer.Result<P> result = restorer.recall(clean, new BitSet());
    expect(
        Arrays.equals(space.values(result.restored()), space.values(result.model())),
        clean,
        "was changed");
    expect(result.stageCount() == 1, clean, "took " + result.stageCount() + " stages");
  }

  private void keeps(P clean) {
    BitSet missing = some(clean, 0.2);
    Restorer.Result<P> result = restorer.recall(junked(clean, missing, 0), missing);
    float[] before = space.values(result.model());
    float[] after = space.values(result.restored());
    float[] trust = result.trust();
    for (int i = 0; i < before.length; i++) {
      expect(
          trust[i] >= 0 && trust[i] <= (missing.get(i) ? 0 : 1),
          clean,
          "has a trust of " + trust[i] + " in value " + i);
      expect(trust[i] < 1 || before[i] == after[i], clean, "lost its trusted value " + i);
    }
  }

  private void forgets(P clean) {
    BitSet missing = some(clean, 0.2);
    P first = restorer.recall(junked(clean, missing, 0), missing).restored();
    P second = restorer.recall(junked(clean, missing, 1), missing).restored();
    expect(space.same(first, second), clean, "was restored to two patterns, from two stand-ins");
  }

  private void refuses(P clean) {
    BitSet most = some(clean, 0.7);
    expect(restorer.recall(clean, most).survivors().isEmpty(), clean, "was known with 70% missing");
    Restorer.Result<P> noise = restorer.recall(junked(clean, some(clean, 1), 0), new BitSet());
    expect(
        noise.survivors().isEmpty() || noise.replacedShare() == 0,
        clean,
        "was turned to noise, and that restored into a label");
  }

  private void neverHarms(P clean) {
    Restorer.Result<P> result = restorer.recall(junked(clean, some(clean, 0.1), 0), new BitSet());
    P truth = restorer.recall(clean, new BitSet()).model();
    expect(
        apart(result.restored(), truth) <= apart(result.model(), truth),
        clean,
        "was farther from its restoration than from its damaged form");
  }

  private double apart(P first, P second) {
    float[] these = space.values(first);
    float[] those = space.values(second);
    return IntStream.range(0, these.length)
        .mapToDouble(i -> Math.pow(these[i] - those[i], 2))
        .sum();
  }

  /**
   * Returns a share of the values, scattered, leaving out those that are the same in all samples.
   */
  private BitSet some(P pattern, double share) {
    int channels = space.grid(pattern).channels();
    List<Integer> varying =
        IntStream.range(0, space.grid(pattern).size())
            .filter(i -> ranges.get(i % channels).getMax() > ranges.get(i % channels).getMin())
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(varying, new Random(samples.indexOf(pattern)));
    BitSet chosen = new BitSet();
    varying.stream().limit((long) Math.ceil(share * varying.size())).forEach(chosen::set);
    return chosen;
  }

  /** Replaces some values by junk from their channels' ranges. */
  private P junked(P pattern, BitSet where, long seed) {
    float[] values = space.values(pattern).clone();
    Random random = new Random(seed);
    where.stream()
        .forEach(
            i -> {
              DoubleSummaryStatistics range = ranges.get(i % ranges.size());
              values[i] =
                  (float)
                      (range.getMin() + random.nextDouble() * (range.getMax() - range.getMin()));
            });
    return space.withValues(pattern, values);
  }

  private void expect(boolean holds, P sample, String otherwise) {
    if (!holds) {
      throw Law.broken("φ = %s %s", space.describe(sample), otherwise);
    }
  }
}
