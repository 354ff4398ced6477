package io.github.recognitron.operators.convolution;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each convolution feature about the same variance, and adds features for the length. */
public final class SeriesWeighting {
  /** This share of the mean deviation is added to each, so that a near constant stays small. */
  private static final double DAMPING = 0.1;

  /** Length is told by whether it exceeds each of so many quantiles of the taught lengths. */
  private static final int STEPS = 32;

  /** The variance of those steps together, as a share of the number of other features. */
  private static final double LENGTH_SHARE = 0.04;

  /** The mean variance of a step at a uniformly drawn quantile. */
  private static final double STEP_VARIANCE = 1.0 / 6;

  private final float[] factors;
  private final int[] steps;

  private SeriesWeighting(float[] factors, int[] steps) {
    Require.finite(factors, "factor");
    this.factors = factors;
    this.steps = steps;
  }

  /** Learns from the examples and their features. */
  public static SeriesWeighting of(List<float[]> features, List<Sequence> series) {
    double[] deviations = Moments.of(features).deviations();
    double floor = DAMPING * Arrays.stream(deviations).average().orElse(0);
    int[] lengths = series.stream().mapToInt(Sequence::length).sorted().toArray();
    return new SeriesWeighting(
        Vectors.narrow(Arrays.stream(deviations).map(d -> d > 0 ? 1 / (d + floor) : 0).toArray()),
        IntStream.range(0, STEPS)
            .map(step -> lengths[step * lengths.length / STEPS])
            .filter(length -> length < lengths[lengths.length - 1])
            .toArray());
  }

  /** Returns the weighted features of a series of this length, and those of its length. */
  public float[] apply(float[] features, int length) {
    float[] row = Arrays.copyOf(features, features.length + steps.length);
    Require.that(features.length == factors.length, "the features and their factors differ");
    for (int k = 0; k < factors.length; k++) {
      row[k] *= factors[k];
    }
    float height = (float) Math.sqrt(LENGTH_SHARE * factors.length / (STEPS * STEP_VARIANCE));
    for (int k = 0; k < steps.length; k++) {
      row[factors.length + k] = length > steps[k] ? height : 0;
    }
    return row;
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(factors).write(steps);
  }

  /** Reads what {@link #save} wrote. */
  public static SeriesWeighting read(PartReader in) {
    return new SeriesWeighting(in.read(float[].class), in.read(int[].class));
  }
}
