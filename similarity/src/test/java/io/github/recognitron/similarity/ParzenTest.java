package io.github.recognitron.similarity;

import static io.github.recognitron.similarity.Fixtures.UNIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Scores;
import io.github.recognitron.similarity.measures.ParzenPosterior;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ParzenTest {
  @Property(seed = "1", tries = 24)
  void posteriorsMatchBruteForceAloneAndInBatches(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 40) int dimension,
      @ForAll @IntRange(max = 3) int sharpness,
      @ForAll boolean maximum) {
    Random random = new Random(seed);
    var space = InnerProductSpace.real(dimension);
    List<float[]> centres = Fixtures.around(space.zero(), 1, 3, random);
    var examples =
        centres.stream().map(c -> Fixtures.around(c, 1, 1 + random.nextInt(500), random)).toList();
    var categories =
        Categories.of(
            List.of("a", "b", "c"),
            examples.stream().map(list -> list.get(0)).toList(),
            examples.stream().mapToDouble(List::size).toArray());
    double sigma = Math.pow(0.2, sharpness);
    var posterior =
        new ParzenPosterior<>(
            Exemplars.of(space, UNIT, categories, examples),
            Likeness.window(Window.gaussian(sigma), Distances.euclidean(space)),
            maximum);
    List<float[]> queries = UNIT.applyAll(Fixtures.around(space.zero(), 1, 131, random));
    List<Scores> batch = posterior.scoreAll(queries, Collections.nCopies(131, categories.all()));
    var models = examples.stream().map(UNIT::applyAll).toList();
    for (int i = 0; i < queries.size(); i += 10) {
      assertThat(batch.get(i).toArray())
          .containsExactly(posterior.score(queries.get(i), categories.all()).toArray())
          .containsExactly(bruteForce(queries.get(i), models, sigma, maximum), within(2e-4));
    }
  }

  private static double[] bruteForce(
      float[] query, List<List<float[]>> models, double sigma, boolean maximum) {
    ToDoubleFunction<float[]> squared =
        s ->
            IntStream.range(0, s.length)
                .mapToDouble(i -> Math.pow((double) s[i] - query[i], 2))
                .sum();
    double least = models.stream().flatMap(List::stream).mapToDouble(squared).min().orElseThrow();
    double[] sums = new double[models.size()];
    for (int j = 0; j < sums.length; j++) {
      var terms =
          models.get(j).stream()
              .mapToDouble(squared)
              .map(d -> Math.exp((least - d) / (2 * sigma * sigma)))
              .summaryStatistics();
      sums[j] = maximum ? terms.getCount() * terms.getMax() : terms.getSum();
    }
    double total = Arrays.stream(sums).sum();
    return Arrays.stream(sums).map(sum -> sum / total).toArray();
  }

  @Test
  void theMisfitIsMinusTheLogarithmOfTheDensityEvenWhereThatUnderflows() {
    var plane = InnerProductSpace.real(2);
    var known = Exemplars.of(plane, UNIT, Fixtures.categories(Fixtures.v(1, 0), Fixtures.v(0, 1)));
    for (double sigma : new double[] {0.2, 0.01}) {
      var measure =
          Measures.parzen(
              known, Likeness.window(Window.gaussian(sigma), Distances.euclidean(plane)));
      assertThat(measure.logAffinities(Fixtures.v(-1, 0), CategorySet.all(2)).misfit())
          .isCloseTo(1 / (sigma * sigma) + Math.log(2), within(1e-3));
    }
  }
}
