package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The quartet method: a search for the unrooted tree with the highest S(T), or for the one with the
 * lowest TV2 above a floor on S(T). Immutable.
 *
 * <p>The search takes its seed from the job and stops by itself. Unless the time limit cuts it
 * short, the same seed gives the same tree on any number of threads. It proves no optimum, but the
 * highest S(T) that it finds is never below that of neighbour joining.
 */
public final class QuartetSearch {
  /** The most items that a search takes. With a floor, it is {@link TreeScorer#MOST_EXACT}. */
  private static final int MOST_ITEMS = 2_000;

  private final double floor;
  private final @Nullable Duration timeLimit;

  private QuartetSearch(double floor, @Nullable Duration timeLimit) {
    this.floor = floor;
    this.timeLimit = timeLimit;
  }

  /**
   * What a search found.
   *
   * @param tree an unrooted tree without branch lengths
   * @param finished false if the time limit ended the search
   */
  public record Result(ClusterTree tree, boolean finished) {}

  /** Returns the search for the highest S(T). */
  public static QuartetSearch best() {
    return new QuartetSearch(Double.NaN, null);
  }

  /** Returns the search for the lowest TV2 among the trees whose S(T) is at least the floor. */
  public static QuartetSearch fittedAbove(double floor) {
    Require.that(floor >= 0 && floor <= 1, "the floor on S(T) must be from 0 to 1, not %s", floor);
    return new QuartetSearch(floor, null);
  }

  /** Returns this search giving its best tree so far once it has run so long. */
  public QuartetSearch withTimeLimit(Duration limit) {
    Require.that(!limit.isNegative(), "the time limit cannot be negative");
    return new QuartetSearch(floor, limit);
  }

  /**
   * Runs the search.
   *
   * @throws IllegalArgumentException above 2,000 items, or 500 with a floor, or if it finds no tree
   *     that reaches the floor
   */
  public Result run(DistanceMatrix matrix, Job job) {
    boolean fits = !Double.isNaN(floor);
    int most = fits ? TreeScorer.MOST_EXACT : MOST_ITEMS;
    Require.that(
        matrix.size() <= most,
        "this quartet search takes at most %d items, not %d: use neighbour joining",
        most,
        matrix.size());
    Deadline deadline = new Deadline(timeLimit, job);
    ClusterTree start = ClusterTree.neighbourJoining(matrix, job);
    if (matrix.size() < 4) {
      double[] noLengths = new double[start.size()];
      Arrays.fill(noLengths, Double.NaN);
      return new Result(new ClusterTree(start.shape(), noLengths), true);
    }
    Rounds rounds = new Rounds(matrix, deadline, job);
    Topology first = Topology.of(start, matrix.names());
    Topology tree =
        fits ? fit(first, rounds, matrix, job) : rounds.cheapest(first, Double.NEGATIVE_INFINITY);
    return new Result(tree.toTree(matrix.names()), !deadline.hasPassed());
  }

  private Topology fit(Topology start, Rounds rounds, DistanceMatrix matrix, Job job) {
    TreeScorer scorer = TreeScorer.of(matrix, job);
    // The margin covers the search's rounding of the distances.
    double costLimit = scorer.costAt(floor + 1e-8);
    Topology tree = rounds.cheapest(start, costLimit);
    double highest = scorer.score(tree.toTree(matrix.names())).s();
    Require.that(
        highest >= floor - 1e-12,
        "no tree was found with S(T) of %s or more: the highest is %.6f",
        floor,
        highest);
    return rounds.fittest(tree, costLimit);
  }
}
