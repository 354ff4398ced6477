package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.TimeWarp;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import smile.math.distance.DynamicTimeWarping;
import smile.math.distance.EuclideanDistance;

/** Dynamic time warping of one sequence against many, with no band. */
record Warping(Sequence query, List<Sequence> templates) {
  static Warping series() {
    return random(512, 256, 256, 1);
  }

  static Warping frames() {
    return random(500, 40, 60, 39);
  }

  private static Warping random(int count, int shortest, int longest, int channels) {
    Noise noise = new Noise();
    return new Warping(
        Sequence.ofFrames(noise.matrix((shortest + longest) / 2, channels)),
        noise.sequences(Workspace.size(count), shortest, longest, channels).stream()
            .map(Sequence::ofFrames)
            .toList());
  }

  Work<?> ours() {
    FeatureMap<Sequence> distances =
        TimeWarp.of(FrameDistance.EUCLIDEAN).withPlainSum().toEach(templates);
    return new Work<>(() -> distances.features(query), Vectors::widen);
  }

  Work<?> smile() {
    if (query.channels() == 1) {
      return each(series -> Vectors.widen(series.toArray()), DynamicTimeWarping::d);
    }
    DynamicTimeWarping<double[]> warping = new DynamicTimeWarping<>(new EuclideanDistance());
    return each(Warping::widened, warping::d);
  }

  private <T> Work<?> each(Function<Sequence, T> convert, ToDoubleBiFunction<T, T> distance) {
    T first = convert.apply(query);
    List<T> others = templates.stream().map(convert).toList();
    return new Work<>(
        () -> others.stream().mapToDouble(other -> distance.applyAsDouble(first, other)).toArray(),
        distances -> distances);
  }

  private static double[][] widened(Sequence sequence) {
    return IntStream.range(0, sequence.length())
        .mapToObj(t -> Vectors.widen(sequence.frame(t)))
        .toArray(double[][]::new);
  }
}
