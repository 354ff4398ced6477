package io.github.recognitron.similarity.scoring;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Distances;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Stored examples, category by category, and the distance by which a pattern is compared with them.
 */
final class Neighbours<P> {
  private final Distance<P> distance;
  private final List<P> examples;

  /** Where each category starts, and where the last ends. */
  private final int[] starts;

  private final FeatureMap<P> toEach;

  private Neighbours(Distance<P> distance, List<P> examples, int[] starts) {
    Require.that(
        starts.length > 1 && starts[starts.length - 1] == examples.size(),
        "the examples do not fill their categories");
    this.distance = distance;
    this.examples = examples;
    this.starts = starts;
    this.toEach = Distances.toEach(distance, examples);
  }

  static <P> Neighbours<P> of(TrainingSet<P> models, Distance<P> distance) {
    double[] counts = models.counts();
    int[] starts = new int[counts.length + 1];
    for (int j = 0; j < counts.length; j++) {
      starts[j + 1] = starts[j] + (int) counts[j];
    }
    return new Neighbours<>(distance, order(models).mapToObj(models::input).toList(), starts);
  }

  /** Returns the positions of the examples, in the order in which they are stored. */
  static IntStream order(TrainingSet<?> models) {
    return models.byCategory().stream().flatMap(List::stream).mapToInt(Integer::intValue);
  }

  /** Returns a fresh array of a model's distances from the examples. */
  float[] distances(P model) {
    float[] distances = toEach.features(model);
    for (float value : distances) {
      if (!(value >= 0)) {
        throw Require.failure("a distance must be 0 or more, not %s", value);
      }
    }
    return distances;
  }

  /** Returns each category's score, with the least distance of all as the misfit. */
  Scores score(float[] distances, Vote vote) {
    double[] scores = new double[starts.length - 1];
    float misfit = Float.POSITIVE_INFINITY;
    for (int j = 0; j < scores.length; j++) {
      float least = Float.POSITIVE_INFINITY;
      for (int i = starts[j]; i < starts[j + 1]; i++) {
        least = distances[i] < least ? distances[i] : least;
      }
      scores[j] = vote.score(distances, starts[j], starts[j + 1], least);
      misfit = Math.min(misfit, least);
    }
    return Scores.of(scores).withMisfit(misfit);
  }

  void save(PartWriter out) {
    out.write(distance).writeList(examples).write(starts);
  }

  static Neighbours<Object> read(PartReader in) {
    return new Neighbours<Object>(
        in.read(Distance.class), in.readList(Object.class), in.read(int[].class));
  }
}
