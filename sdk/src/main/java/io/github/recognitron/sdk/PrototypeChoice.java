package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.recall.SureExamples;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives each category a prototype, of whose label the axioms make the SM certain. */
final class PrototypeChoice {
  /** Ranks an example that also has another label below every other. */
  private static final double LAST_RESORT = 1e9;

  private static final double NUDGE = 1e-3;

  private PrototypeChoice() {}

  /**
   * Takes each category's surest example. Where examples repeat exactly, so will inputs, and having
   * been seen is no ground for certainty: the prototypes are then moved slightly off the examples.
   */
  static <P> List<P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      List<P> patterns,
      Repeats<P> repeats,
      Fit<P> fit) {
    TrainingSet<P> models = repeats.grouped();
    double[] sureness = new double[models.size()];
    for (int k = 0; k < fit.judged().size(); k++) {
      int example = fit.judged().get(k);
      sureness[example] = fit.heldOut().get(k).margin(models.category(example));
    }
    for (Map<Integer, List<Integer>> conflict : repeats.conflicts()) {
      double all = conflict.values().stream().mapToInt(List::size).sum();
      conflict
          .values()
          .forEach(copies -> copies.forEach(i -> sureness[i] = copies.size() / all - LAST_RESORT));
    }
    int count = models.labels().size();
    List<P> surest =
        SureExamples.choose(
            space, operator, patterns, models.categories(), count, i -> sureness[i]);
    return !repeats.anyExact()
        ? surest
        : IntStream.range(0, count)
            .mapToObj(j -> aside(surest.get(j), NUDGE * (1 + (double) j / count), space, patterns))
            .toList();
  }

  private static <P> P aside(P prototype, double by, PatternSpace<P> space, List<P> patterns) {
    return patterns.stream()
        .filter(space.sameAs(prototype).negate())
        .findFirst()
        .map(other -> space.blend(List.of(prototype, other), new double[] {1 - by, by}))
        .orElse(prototype);
  }
}
