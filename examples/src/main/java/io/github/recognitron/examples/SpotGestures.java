package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import io.github.recognitron.sdk.SeriesSpotter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Teaches two gestures from five traces each, and finds them in a feed that never says where they
 * start.
 */
public final class SpotGestures {
  private SpotGestures() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Random random = new Random(1);
    List<Example<double[][]>> traces = new ArrayList<>();
    for (int take = 0; take < 5; take++) {
      traces.add(Example.of(swings(1, random), "wave"));
      traces.add(Example.of(swings(3, random), "shake"));
    }
    SeriesRecognizer gestures = Recognizers.series().train(traces);

    SeriesSpotter spotter =
        gestures.spotter(
            event -> System.out.println(event.label() + " from reading " + (int) event.start()));
    for (int count : new int[] {0, 3, 0, 0, 1, 0, 3}) {
      for (double reading : swings(count, random)[0]) {
        spotter.accept(reading);
      }
    }
    spotter.flush();
  }

  /** Stands in for a sensor: so many swings, in about 50 noisy readings. */
  private static double[][] swings(int count, Random random) {
    double[] readings = new double[random.nextInt(44, 56)];
    Arrays.setAll(
        readings,
        t -> Math.sin(2 * Math.PI * count * t / readings.length) + 0.05 * random.nextGaussian());
    return new double[][] {readings};
  }
}
