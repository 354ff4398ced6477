package io.github.recognitron.similarity.series;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.TimeWarp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Judges how far a series is from the examples of a category, in two ways. Its shape is its coarse
 * course, compared under time warping. Its texture is how much it changes over 1, 2, 4... frames,
 * which tells noise and flat lines from series that have the same coarse course.
 */
public final class SeriesMisfit {
  private static final int SHAPE_FRAMES = 32;
  private static final TimeWarp WARP =
      TimeWarp.of(FrameDistance.SQUARED).withBand(SHAPE_FRAMES / 4);

  /** Changes well below this share of a channel's spread count as none. */
  private static final double FAINT = 0.05;

  /** The share of held-out gaps that a limit is set from, before its allowance. */
  private static final double COVERED = 0.98;

  private static final double ALLOWANCE = 1.1;

  /** A gap so many times the next smaller one is a faulty example's, and sets no limit. */
  private static final double WILD = 4;

  /** However alike the examples are, a series may differ from them by so much. */
  private static final Gap LEAST_LIMITS = new Gap(0.25, 0.3);

  /** The least limits for a category of one example, whose variety is anyone's guess. */
  private static final Gap GUESSED_LIMITS = new Gap(0.5, 0.6);

  /** Root mean squares: of shape in spreads, and of texture in natural logarithms. */
  public record Gap(double shape, double texture) {
    /** Returns the larger of the two, each as a multiple of its limit. */
    public double over(Gap limits) {
      return Math.max(shape / limits.shape, texture / limits.texture);
    }

    Gap atLeast(Gap other) {
      return new Gap(Math.max(shape, other.shape), Math.max(texture, other.texture));
    }
  }

  private final int[] channels;
  private final int length;
  private final List<Sequence> examples;
  private final int[] categories;
  private final List<List<Integer>> members;
  private final List<FeatureMap<Sequence>> shapes = new ArrayList<>();
  private final List<List<double[]>> textures = new ArrayList<>();

  /** Looks at some of the channels, at the pace of series of the given length. */
  public SeriesMisfit(int[] channels, int length, List<Sequence> examples, int[] categories) {
    Require.that(examples.size() == categories.length, "examples and categories do not pair up");
    this.channels = channels.clone();
    this.length = length;
    this.examples = examples;
    this.categories = categories;
    this.members =
        List.copyOf(
            IntStream.range(0, categories.length)
                .boxed()
                .collect(
                    Collectors.groupingBy(i -> categories[i], TreeMap::new, Collectors.toList()))
                .values());
    for (List<Integer> own : members) {
      List<Sequence> fellows = own.stream().map(examples::get).toList();
      shapes.add(WARP.toEach(fellows.stream().map(this::shape).toList()));
      textures.add(fellows.stream().map(this::texture).toList());
    }
  }

  /** Returns the limits that held-out gaps suggest: the fewer they are, the more generous. */
  public static Gap limits(List<Gap> heldOut) {
    List<Gap> known = heldOut.stream().filter(gap -> Double.isFinite(gap.shape())).toList();
    return known.isEmpty()
        ? LEAST_LIMITS
        : new Gap(limit(known, Gap::shape), limit(known, Gap::texture)).atLeast(LEAST_LIMITS);
  }

  private static double limit(List<Gap> gaps, ToDoubleFunction<Gap> part) {
    double[] sorted = gaps.stream().mapToDouble(part).sorted().toArray();
    int tame = sorted.length;
    for (int i = sorted.length - 1; i >= Math.max(2, sorted.length * 3 / 4); i--) {
      tame = sorted[i] > WILD * sorted[i - 1] && sorted[i - 1] > 0 ? i : tame;
    }
    return sorted[(int) (COVERED * tame)] * (ALLOWANCE + 2.0 / tame);
  }

  /** Returns the gap from a series to a category's examples, as a multiple of its limit. */
  public double of(Sequence series, int category, Gap limits) {
    boolean alone = textures.get(category).size() == 1;
    return gap(series, category, any -> true).over(alone ? limits.atLeast(GUESSED_LIMITS) : limits);
  }

  /** Returns the least gaps from an example to its fellows of other groups; infinite if none. */
  public Gap heldOut(int example, int[] groups) {
    return gap(
        examples.get(example), categories[example], other -> groups[other] != groups[example]);
  }

  private Gap gap(Sequence series, int category, IntPredicate allowed) {
    float[] warped = shapes.get(category).features(shape(series));
    double[] texture = texture(series);
    double leastShape = Double.POSITIVE_INFINITY;
    double leastTexture = Double.POSITIVE_INFINITY;
    for (int i = 0; i < warped.length; i++) {
      if (allowed.test(members.get(category).get(i))) {
        double[] other = textures.get(category).get(i);
        double squares = 0;
        for (int k = 0; k < texture.length; k++) {
          squares += (texture[k] - other[k]) * (texture[k] - other[k]);
        }
        leastShape = Math.min(leastShape, warped[i]);
        leastTexture = Math.min(leastTexture, squares);
      }
    }
    return new Gap(
        Math.sqrt(leastShape / channels.length), Math.sqrt(leastTexture / texture.length));
  }

  private Sequence shape(Sequence series) {
    Sequence means = series.averagedTo(SHAPE_FRAMES);
    return means.channels() == channels.length
        ? means
        : Sequence.ofChannels(
            Arrays.stream(channels).mapToObj(means::channel).toArray(float[][]::new));
  }

  /** Lags are stretched with the series, and a lag of part of a frame has part of its change. */
  private double[] texture(Sequence series) {
    int octaves = Integer.numberOfTrailingZeros(Integer.highestOneBit(length));
    double[] texture = new double[channels.length * octaves];
    for (int c = 0; c < channels.length; c++) {
      float[] values = series.channel(channels[c]);
      for (int octave = 0; octave < octaves; octave++) {
        double exact = (double) values.length / length * (1 << octave);
        int lag = (int) Math.max(1, Math.round(exact));
        double sum = 0;
        for (int t = lag; t < values.length; t++) {
          sum += Math.abs(values[t] - values[t - lag]);
        }
        double change = Math.min(1, exact) * sum / Math.max(1, values.length - lag);
        texture[c * octaves + octave] = StrictMath.log(change + FAINT);
      }
    }
    return texture;
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.writeList(examples).write(categories);
  }

  /** Reads what {@link #save} wrote. */
  public static SeriesMisfit read(PartReader in, int[] channels, int length) {
    return new SeriesMisfit(channels, length, in.readList(Sequence.class), in.read(int[].class));
  }
}
