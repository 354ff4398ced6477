package io.github.recognitron.spark;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.similarity.TimeWarp;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Time warping between cells. It works on floats, so a pair that lies far from 0 for its range is
 * first moved there, in doubles, if the distance between frames allows it.
 */
record Warping(Parcel<TimeWarp> warp) implements Measure<Warping.Series> {
  /** Values this many times their range have lost ten of a float's 24 bits. */
  private static final double FAR = 1024;

  @Override
  public void check(Field values) {
    Kind.named("series").check(values);
  }

  @Override
  public Series read(Object cell) {
    return new Series(Cells.series(cell));
  }

  @Override
  public Block<Series> prepare(List<Series> patterns) {
    TimeWarp opened = warp.open();
    FeatureMap<Sequence> toEach =
        opened.toEach(patterns.stream().map(series -> series.floats).toList());
    boolean movable = ignoresLevel(opened, patterns.get(0).channels.length);
    return (series, from) -> {
      double[] distances =
          Vectors.widen(Arrays.copyOfRange(toEach.features(series.floats), from, patterns.size()));
      for (int i = 0; movable && i < distances.length; i++) {
        Series other = patterns.get(from + i);
        if (series.isFarWith(other)) {
          distances[i] = opened.between(series.seenFrom(series), other.seenFrom(series));
        }
      }
      return distances;
    };
  }

  /** Euclid's distance does, and the cosine does not. */
  private static boolean ignoresLevel(TimeWarp warp, int channels) {
    double[] distances = new double[2];
    for (int level = 0; level < 2; level++) {
      float[][] first = new float[channels][1];
      float[][] second = new float[channels][1];
      for (int c = 0; c < channels; c++) {
        first[c][0] = 8 * level + c - 1;
        second[c][0] = 8 * level + 2 * c + 2;
      }
      distances[level] = warp.between(Sequence.ofChannels(first), Sequence.ofChannels(second));
    }
    return distances[0] == distances[1];
  }

  /** A series as it was given, and as floats. */
  static final class Series {
    private final double[][] channels;
    private final Sequence floats;
    private final List<DoubleSummaryStatistics> ranges;

    Series(double[][] channels) {
      this.channels = channels;
      floats =
          Sequence.ofChannels(Arrays.stream(channels).map(Vectors::narrow).toArray(float[][]::new));
      ranges =
          Arrays.stream(channels).map(values -> Arrays.stream(values).summaryStatistics()).toList();
    }

    private boolean isFarWith(Series other) {
      for (int c = 0; c < channels.length; c++) {
        double low = Math.min(ranges.get(c).getMin(), other.ranges.get(c).getMin());
        double high = Math.max(ranges.get(c).getMax(), other.ranges.get(c).getMax());
        if (high > low && Math.abs(low) > FAR * (high - low)) {
          return true;
        }
      }
      return false;
    }

    private Sequence seenFrom(Series origin) {
      return Sequence.ofChannels(
          IntStream.range(0, channels.length)
              .mapToObj(
                  c ->
                      Arrays.stream(channels[c])
                          .map(value -> value - origin.channels[c][0])
                          .toArray())
              .map(Vectors::narrow)
              .toArray(float[][]::new));
    }
  }
}
