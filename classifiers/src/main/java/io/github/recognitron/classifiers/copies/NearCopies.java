package io.github.recognitron.classifiers.copies;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Unions;
import io.github.recognitron.core.kernel.PackedVectors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Finds examples of one label that are the same thing measured again: a few that lie far closer to
 * each other than to any other. It needs no scale, since it looks for a leap in the distances to an
 * example's neighbours. Vectors and sequences are compared; other patterns have no near copies.
 */
final class NearCopies {
  /**
   * A sign of near copies. Chance gives some examples a close neighbour, so a smaller leap must be
   * more common.
   *
   * @param ratio copies lie within this share of the distance to the nearest other example
   * @param chance more than this share of the examples must have such copies, beside those that few
   *     dimensions give by luck
   */
  private record Leap(double ratio, double chance) {
    /**
     * Among points at random in d dimensions, the kth neighbour makes a leap with chance ratio^kd.
     */
    double luck(long dimensions) {
      double first = Math.pow(ratio, (double) dimensions);
      return first / (1 - first);
    }
  }

  private static final List<Leap> LEAPS = List.of(new Leap(0.6, 0.7), new Leap(0.3, 0.2));

  private static final int MOST_COPIES = 50;

  /** A larger label is cut into blocks of neighbours, so that time grows as the examples do. */
  private static final int BLOCK = 2048;

  private static final int PROBES = 32;

  /** Where most examples have copies, all within so many of their usual distances are copies. */
  private static final double REACH = 1.6;

  private static final int SKETCH_FRAMES = 64;

  private final float[][] points;
  private final PackedVectors packed;
  private final int mostCopies;

  private NearCopies(float[][] points) {
    this.points = points;
    this.packed = PackedVectors.of(points);
    // A few large clumps are the shape of the label, not copies.
    this.mostCopies =
        Math.min(Math.min(MOST_COPIES, points.length / 2), (int) Math.sqrt(2.0 * points.length));
  }

  /** Joins the near copies among the examples at these positions, no two of which are equal. */
  static void join(TrainingSet<?> models, List<Integer> positions, Unions unions, Job job) {
    List<float[]> sketches =
        positions.stream().flatMap(i -> sketch(models.input(i)).stream()).toList();
    if (sketches.size() < 4
        || sketches.stream().anyMatch(s -> s.length != sketches.get(0).length)) {
      return;
    }
    List<List<Integer>> blocks = new ArrayList<>();
    cut(IntStream.range(0, sketches.size()).boxed().toList(), sketches, blocks);
    List<List<int[]>> pairs =
        job.map(
            blocks.size(),
            b ->
                new NearCopies(blocks.get(b).stream().map(sketches::get).toArray(float[][]::new))
                    .pairs());
    for (int b = 0; b < blocks.size(); b++) {
      for (int[] pair : pairs.get(b)) {
        unions.join(
            positions.get(blocks.get(b).get(pair[0])), positions.get(blocks.get(b).get(pair[1])));
      }
    }
  }

  private static Optional<float[]> sketch(Object pattern) {
    if (pattern instanceof Sequence sequence) {
      return Optional.of(sequence.averagedTo(SKETCH_FRAMES).toArray());
    }
    return pattern instanceof float[] vector && vector.length > 0
        ? Optional.of(vector)
        : Optional.empty();
  }

  /** Halves the members along the line between two of them, until the blocks are small. */
  private static void cut(List<Integer> members, List<float[]> points, List<List<Integer>> blocks) {
    if (members.size() <= BLOCK) {
      blocks.add(members);
      return;
    }
    float[] from = points.get(members.get(members.size() / 3));
    float[] to = points.get(members.get(2 * members.size() / 3));
    double[] along = new double[members.size()];
    for (int i = 0; i < along.length; i++) {
      float[] point = points.get(members.get(i));
      for (int k = 0; k < point.length; k++) {
        along[i] += point[k] * (to[k] - from[k]);
      }
    }
    List<Integer> sorted =
        IntStream.range(0, along.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> along[i]))
            .map(members::get)
            .toList();
    cut(sorted.subList(0, along.length / 2), points, blocks);
    cut(sorted.subList(along.length / 2, along.length), points, blocks);
  }

  private List<int[]> pairs() {
    List<float[]> probes =
        Lists.spread(points.length, PROBES).stream().map(this::distances).toList();
    long dimensions = IntStream.range(0, points[0].length).filter(this::varies).count();
    for (Leap leap : LEAPS) {
      double[] found =
          probes.stream().mapToDouble(probe -> reach(probe, leap)).filter(r -> r >= 0).toArray();
      double standardError = 0.5 / Math.sqrt(probes.size());
      if (found.length > (leap.chance() + leap.luck(dimensions) + standardError) * probes.size()) {
        boolean most = 2 * found.length > probes.size();
        return pairs(leap, most ? REACH * REACH * StatUtils.percentile(found, 50) : -1);
      }
    }
    return List.of();
  }

  private boolean varies(int coordinate) {
    for (float[] point : points) {
      if (point[coordinate] != points[0][coordinate]) {
        return true;
      }
    }
    return false;
  }

  private List<int[]> pairs(Leap leap, double usual) {
    List<int[]> pairs = new ArrayList<>();
    for (int i = 0; i < points.length; i++) {
      float[] distances = distances(i);
      double own = reach(distances, leap);
      double reach = own >= 0 ? own : usual;
      int[] near = IntStream.range(0, points.length).filter(j -> distances[j] <= reach).toArray();
      for (int k = 0; near.length <= mostCopies && k < near.length; k++) {
        pairs.add(new int[] {i, near[k]});
      }
    }
    return pairs;
  }

  private float[] distances(int point) {
    return packed.squaredDistances(points[point], points.length);
  }

  /** Returns the squared distance to a point's farthest near copy, or −1 if it has none. */
  private double reach(float[] distances, Leap leap) {
    double[] sorted = Least.values(distances, mostCopies + 1);
    double reach = -1;
    double sharpest = leap.ratio() * leap.ratio();
    for (int size = 2; size <= mostCopies; size++) {
      if (sorted[size - 1] < sharpest * sorted[size]) {
        sharpest = sorted[size - 1] / sorted[size];
        reach = sorted[size - 1];
      }
    }
    return reach;
  }
}
