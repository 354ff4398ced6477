package io.github.recognitron.recall;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks prototypes: real examples that the scorer is sure of, since means make poor ones. */
public final class SureExamples {
  /** Looking further down a category's list than this only meets more copies of one pattern. */
  private static final int MOST_TRIED = 1000;

  private SureExamples() {}

  /**
   * Returns each category's surest example whose model is neither 0 nor another prototype's. A
   * category without examples borrows one from elsewhere.
   */
  public static <P> List<P> choose(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      List<P> patterns,
      int[] categories,
      int categoryCount,
      IntToDoubleFunction sureness) {
    double[] sure = IntStream.range(0, categories.length).mapToDouble(sureness).toArray();
    List<Integer> surestFirst =
        IntStream.range(0, sure.length)
            .boxed()
            .sorted((a, b) -> Double.compare(sure[b], sure[a]))
            .toList();
    Map<Integer, List<Integer>> byCategory =
        surestFirst.stream().collect(Collectors.groupingBy(example -> categories[example]));
    List<Predicate<P>> taken = new ArrayList<>(List.of(space::isZero));
    List<P> prototypes = new ArrayList<>();
    for (int category = 0; category < categoryCount; category++) {
      List<Integer> offered = byCategory.getOrDefault(category, surestFirst);
      P prototype =
          offered.stream()
              .limit(MOST_TRIED)
              .map(patterns::get)
              .filter(pattern -> isFree(operator.apply(pattern), taken))
              .findFirst()
              .orElseGet(() -> patterns.get(offered.get(0)));
      prototypes.add(prototype);
      taken.add(space.sameAs(operator.apply(prototype)));
    }
    return prototypes;
  }

  private static <P> boolean isFree(P model, List<Predicate<P>> taken) {
    return taken.stream().noneMatch(test -> test.test(model));
  }
}
