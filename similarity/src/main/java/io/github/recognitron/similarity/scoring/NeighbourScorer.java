package io.github.recognitron.similarity.scoring;

import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Validation;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.similarity.Window;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * Scores a pattern by its distances from the stored examples. Leaving a group out only hides some
 * of those distances, so one pass gives the held-out scores of every width that is tried. The
 * misfit is the distance from the nearest example.
 *
 * @param <P> the type of pattern
 */
public final class NeighbourScorer<P> implements Scorer<P> {
  private static final int MOST_JUDGED = 3000;

  /** So many examples show how far apart neighbours usually are. */
  private static final int MOST_PROBED = 100;

  /** Both in units of that usual distance. */
  private static final List<Double> SOFTNESSES = List.of(0.25, 0.02, 1.0, 4.0);

  private static final List<Double> WIDTHS =
      List.of(0.35, 0.125, 0.18, 0.25, 0.5, 0.7, 1.0, 2.0, 4.0);

  private final Distance<P> distance;
  private final List<Double> sizes;
  private final DoubleFunction<Vote> voteOfSize;

  private NeighbourScorer(
      Distance<P> distance, List<Double> sizes, DoubleFunction<Vote> voteOfSize) {
    this.distance = distance;
    this.sizes = sizes;
    this.voteOfSize = voteOfSize;
  }

  /** Returns the scorer by each category's nearest example. */
  public static <P> NeighbourScorer<P> nearest(Distance<P> distance) {
    return new NeighbourScorer<>(distance, SOFTNESSES, Vote.Nearest::new);
  }

  /** Returns the scorer by Parzen's estimate, given the window of each width. */
  public static <P> NeighbourScorer<P> parzen(Distance<P> distance, DoubleFunction<Window> window) {
    return new NeighbourScorer<>(distance, WIDTHS, width -> new Vote.Parzen(window.apply(width)));
  }

  @Override
  public Fit<P> fit(TrainingSet<P> models, Job job) {
    HoldingOut<P> holding = new HoldingOut<>(models, distance);
    double usual = holding.usualDistance(job);
    List<Vote> votes = sizes.stream().map(size -> voteOfSize.apply(size * usual)).toList();
    List<Integer> judged = holding.judged(MOST_JUDGED);
    List<List<Scores>> scores = holding.score(judged, votes, job);
    List<Fit<P>> fits =
        IntStream.range(0, votes.size())
            .mapToObj(
                k ->
                    new Fit<>(
                        new NeighbourDiscriminant<>(holding.neighbours, votes.get(k)),
                        judged,
                        scores.stream().map(each -> each.get(k)).toList()))
            .toList();
    return Validation.best(fits, models);
  }

  /** Learns with the first of its widths, for a caller that holds examples out itself. */
  public Discriminant<P> learn(TrainingSet<P> models, Job job) {
    HoldingOut<P> holding = new HoldingOut<>(models, distance);
    return new NeighbourDiscriminant<>(
        holding.neighbours, voteOfSize.apply(sizes.get(0) * holding.usualDistance(job)));
  }

  /** Reads a part of this package from a model file, or returns null if the name is another's. */
  public static @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "neighbour-discriminant" ->
          new NeighbourDiscriminant<>(Neighbours.read(in), in.read(Vote.class));
      case "nearest-vote" -> new Vote.Nearest(in.readDouble());
      case "parzen-vote" -> new Vote.Parzen(in.read(Window.class));
      case "measure-discriminant" ->
          new MeasureScorer.LogShares<Object>(in.read(SimilarityMeasure.class));
      default -> null;
    };
  }

  /** Scores examples by those of other groups. */
  private static final class HoldingOut<P> {
    private final TrainingSet<P> models;
    private final Neighbours<P> neighbours;
    private final int[] groups;

    HoldingOut(TrainingSet<P> models, Distance<P> distance) {
      this.models = models;
      this.neighbours = Neighbours.of(models, distance);
      this.groups = Neighbours.order(models).map(models::group).toArray();
    }

    /** Spreads over the categories, whatever the order of the examples. */
    List<Integer> judged(int most) {
      boolean oneGroup = Arrays.stream(groups).allMatch(group -> group == groups[0]);
      return oneGroup ? List.of() : Lists.spread(Neighbours.order(models).boxed().toList(), most);
    }

    double usualDistance(Job job) {
      double[] nearest =
          score(judged(MOST_PROBED), List.of(new Vote.Nearest(1)), job).stream()
              .mapToDouble(scores -> scores.get(0).misfit())
              .filter(misfit -> misfit > 0 && Double.isFinite(misfit))
              .toArray();
      return nearest.length == 0 ? 1 : new Median().evaluate(nearest);
    }

    List<List<Scores>> score(List<Integer> judged, List<Vote> votes, Job job) {
      Job.Step step = job.begin("comparing examples", judged.size());
      return job.map(
          judged.size(),
          k -> {
            float[] distances = neighbours.distances(models.input(judged.get(k)));
            int own = models.group(judged.get(k));
            for (int i = 0; i < groups.length; i++) {
              distances[i] = groups[i] == own ? Float.POSITIVE_INFINITY : distances[i];
            }
            step.advance(1);
            return votes.stream().map(vote -> neighbours.score(distances, vote)).toList();
          });
    }
  }
}
