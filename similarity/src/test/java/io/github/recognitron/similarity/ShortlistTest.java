package io.github.recognitron.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.similarity.search.Shortlist;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A shortlist must hold the example that measuring all of them would find. */
class ShortlistTest {
  private static final InnerProductSpace PLAIN = InnerProductSpace.real(5);
  private static final InnerProductSpace WEIGHTED = PLAIN.withWeights(9, 1, 0.1, 2, 1);
  private final Random random = new Random(1);

  static Stream<Distance<float[]>> distances() {
    return Stream.of(PLAIN, WEIGHTED)
        .flatMap(
            space ->
                Stream.of(
                    Distances.euclidean(space),
                    Distances.squaredEuclidean(space),
                    Distances.complement(Likeness.cosine(space)),
                    Distances.complement(Likeness.squaredCosine(space)),
                    Distances.negativeLog(Likeness.dice(space)),
                    Distances.complement(Likeness.jaccard(space)),
                    Distances.negativeLog(
                        Likeness.window(Window.gaussian(1), Distances.euclidean(space)))));
  }

  private List<float[]> vectors(int count, int size, double scale) {
    return Stream.generate(() -> Vectors.narrow(random.doubles(size, -scale, scale).toArray()))
        .limit(count)
        .toList();
  }

  private static <F> double least(List<F> examples, F query, Distance<F> distance) {
    return examples.stream().mapToDouble(e -> distance.between(query, e)).min().orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("distances")
  void holdsTheNearestVectorAtAnyScale(Distance<float[]> distance) {
    for (double scale : new double[] {1e-30, 1e-21, 1, 1e19, 1e30}) {
      List<float[]> examples = Lists.joined(List.of(vectors(40, 5, scale), List.of(new float[5])));
      Shortlist<float[]> shortlist = Shortlist.nearest(examples, distance);
      for (float[] query : Lists.joined(List.of(vectors(30, 5, scale), examples))) {
        assertThat(least(shortlist.of(query), query, distance))
            .isEqualTo(least(examples, query, distance));
      }
    }
  }

  @Test
  void holdsTheNearestSequenceAndLittleElse() {
    List<Sequence> all =
        IntStream.range(0, 60)
            .mapToObj(i -> Sequence.interleaved(vectors(1, 2 * (3 + i % 7), 1).get(0), 2))
            .toList();
    List<Sequence> examples = all.subList(0, 40);
    TimeWarp warp = TimeWarp.of(FrameDistance.EUCLIDEAN);
    Shortlist<Sequence> shortlist = Shortlist.nearest(examples, warp);
    for (Sequence query : all) {
      assertThat(shortlist.of(query)).hasSizeLessThan(3);
      assertThat(least(shortlist.of(query), query, warp)).isEqualTo(least(examples, query, warp));
    }
  }
}
