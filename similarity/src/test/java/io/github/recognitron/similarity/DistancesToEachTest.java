package io.github.recognitron.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistancesToEachTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 5, 17, 40})
  void agreeWithMeasuringEachPair(int count) {
    Random random = new Random(count);
    List<float[]> vectors =
        Stream.generate(() -> Vectors.narrow(random.doubles(3, -1, 2).toArray()))
            .limit(count + 1)
            .toList();
    List<float[]> examples = vectors.subList(1, count + 1);
    InnerProductSpace space = InnerProductSpace.real(3).withWeights(2, 2, 2);
    List<Distance<float[]>> distances =
        new ArrayList<>(
            List.of(
                Distances.euclidean(space),
                Distances.squaredEuclidean(space),
                Distances.canberra(space)));
    Stream.of(
            Likeness.dice(space),
            Likeness.jaccard(space),
            Likeness.cosine(space),
            Likeness.squaredCosine(space))
        .forEach(likeness -> distances.add(Distances.complement(likeness)));
    for (Distance<float[]> distance : distances) {
      assertThat(Vectors.widen(Distances.toEach(distance, examples).features(vectors.get(0))))
          .as("%s", distance)
          .containsExactly(
              examples.stream()
                  .mapToDouble(example -> distance.between(vectors.get(0), example))
                  .toArray(),
              within(1e-5));
    }
  }
}
