package io.github.recognitron.classifiers.frames;

import io.github.recognitron.classifiers.Typicality;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Judges whether a stretch of frames is like what its label was taught by. A frame's misfit is its
 * distance from the nearest of the label's stored frames, and a stretch's is what two thirds of its
 * frames reach. Held-out frames show what is usual for each label. Altered copies count among them,
 * as a few recordings understate how much the next person or device will differ. Immutable.
 */
public final class FrameMisfit {
  /** The most frames on either side that count. A brief label looks less far. */
  public static final int REACH = 20;

  private static final int MOST_STORED = 96;
  private static final int MOST_JUDGED = 1024;

  /** Added to each value's variance, so that one that never varied does not outweigh the rest. */
  private static final double LEAST_VARIANCE = 0.1;

  private final List<Label> labels;

  private FrameMisfit(List<Label> labels) {
    this.labels = labels;
  }

  /** Some frames of one label, with each value scaled by how little it varies among them. */
  private static final class Label {
    final float[] factors;
    final float[][] stored;
    final PackedVectors packed;
    final int reach;
    final Typicality typicality;

    Label(float[] factors, float[][] stored, int reach, Typicality typicality) {
      Require.that(reach >= 0 && reach <= REACH, "a label cannot reach %d frames", reach);
      this.reach = reach;
      Matrices.check(stored, stored.length, factors.length, "the stored frames");
      this.factors = factors;
      this.stored = stored;
      this.packed = PackedVectors.of(stored);
      this.typicality = typicality;
    }

    /** However alike the lessons were, one deviation in every value is not strange. */
    double limit(double refusalRate) {
      return Math.max(Math.sqrt(factors.length), typicality.limit(refusalRate));
    }

    double distance(float[] pattern, IntPredicate among) {
      float[] squares = packed.squaredDistances(scaled(pattern, factors), stored.length);
      float least = Float.POSITIVE_INFINITY;
      for (int k = 0; k < stored.length; k++) {
        least = among.test(k) ? Math.min(least, squares[k]) : least;
      }
      return Math.sqrt(least);
    }
  }

  /**
   * Learns from frames in order of time: those that were recorded, then any altered copies.
   *
   * @param size how many of a pattern's first values to compare
   * @param labels each frame's, or a negative number; every label from 0 up has a frame
   * @param folds the fold that each frame is held out with
   * @param recorded the number of frames that are no copies
   */
  public static FrameMisfit fit(
      List<float[]> patterns, int size, int[] labels, int[] folds, int recorded) {
    List<float[]> compared =
        Lists.computed(patterns.size(), i -> Arrays.copyOf(patterns.get(i), size));
    return new FrameMisfit(
        IntStream.range(0, labels.length)
            .filter(i -> labels[i] >= 0)
            .boxed()
            .collect(Collectors.groupingBy(i -> labels[i], TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(own -> label(compared, own, folds, recorded))
            .toList());
  }

  private static Label label(List<float[]> patterns, List<Integer> own, int[] folds, int recorded) {
    double[] deviations =
        Moments.of(Lists.spread(own, MOST_JUDGED).stream().map(patterns::get).toList())
            .deviations();

    float[] factors =
        Vectors.narrow(
            Arrays.stream(deviations).map(d -> 1 / Math.sqrt(d * d + LEAST_VARIANCE)).toArray());
    int[] chosen = Lists.spread(own, MOST_STORED).stream().mapToInt(Integer::intValue).toArray();
    float[][] stored =
        Arrays.stream(chosen)
            .mapToObj(i -> scaled(patterns.get(i), factors))
            .toArray(float[][]::new);
    long segments =
        IntStream.range(0, own.size())
            .filter(k -> k == 0 || own.get(k) != own.get(k - 1) + 1)
            .count();
    int reach = (int) Math.min(REACH, own.size() / segments / 4);
    Label unjudged =
        new Label(factors, stored, reach, Typicality.ofLimit(Double.POSITIVE_INFINITY));
    // A label that lies in one fold is held out against the frames that are not its neighbours.
    boolean spread = Arrays.stream(chosen).anyMatch(i -> folds[i] != folds[chosen[0]]);
    double[] misfits =
        own.stream()
            .filter(i -> spread || i < recorded)
            .mapToDouble(
                i ->
                    unjudged.distance(
                        patterns.get(i),
                        k ->
                            spread
                                ? folds[chosen[k]] != folds[i]
                                : chosen[k] < recorded && Math.abs(chosen[k] - i) > reach))
            .toArray();
    double[] heldOut =
        Lists.spread(misfits.length, MOST_JUDGED).stream()
            .mapToDouble(
                i ->
                    ofMost(
                        Arrays.copyOfRange(
                            misfits,
                            Math.max(0, i - reach),
                            Math.min(misfits.length, i + reach + 1))))
            .toArray();
    return new Label(factors, stored, reach, Typicality.fit(heldOut, Double.POSITIVE_INFINITY));
  }

  private static float[] scaled(float[] pattern, float[] factors) {
    float[] scaled = new float[factors.length];
    Rows.multiply(pattern, factors, scaled);
    return scaled;
  }

  private static double ofMost(double[] misfits) {
    Arrays.sort(misfits);
    return misfits[misfits.length / 3];
  }

  /** Starts on a stretch of frames, of which about this share of real ones may be refused. */
  public Watch start(double refusalRate) {
    return new Watch(labels.stream().mapToDouble(label -> label.limit(refusalRate)).toArray());
  }

  /** Takes frames, and some frames later gives its verdict on each in turn. */
  public final class Watch {
    private final double[] limits;
    private final List<float[]> patterns = new ArrayList<>();

    /** Whether each of the first patterns is beyond the limit of the label last asked about. */
    private final List<Boolean> beyond = new ArrayList<>();

    private int label;
    private int next;

    private Watch(double[] limits) {
      this.limits = limits;
    }

    /** Takes the next frame's pattern. */
    public void accept(float[] pattern) {
      patterns.add(pattern);
    }

    /** Tells whether the next frame misfits a label. Ask once {@link #REACH} more came, or all. */
    public boolean nextMisfits(int label) {
      if (label != this.label) {
        this.label = label;
        beyond.clear();
      }
      while (beyond.size() < Math.min(patterns.size(), next + REACH + 1)) {
        beyond.add(
            labels.get(label).distance(patterns.get(beyond.size()), k -> true) > limits[label]);
      }
      int reach = labels.get(label).reach;
      List<Boolean> around =
          beyond.subList(Math.max(0, next - reach), Math.min(beyond.size(), next + reach + 1));
      boolean misfits = Collections.frequency(around, false) <= around.size() / 3;
      if (next == REACH) {
        patterns.remove(0);
        beyond.remove(0);
      } else {
        next++;
      }
      return misfits;
    }
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.writeInt(labels.size());
    labels.forEach(
        label ->
            label.typicality.save(
                out.write(label.factors).write(label.stored).writeInt(label.reach)));
  }

  /** Reads what {@link #save} wrote. */
  public static FrameMisfit read(PartReader in) {
    List<Label> labels = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      labels.add(
          new Label(
              in.read(float[].class), in.read(float[][].class), in.readInt(), Typicality.read(in)));
    }
    return new FrameMisfit(labels);
  }
}
