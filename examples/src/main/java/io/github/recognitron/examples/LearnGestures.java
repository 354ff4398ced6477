package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Learns pen gestures from three traces each, then is taught one more. */
public final class LearnGestures {
  private LearnGestures() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Random hand = new Random(1);
    List<Example<double[][]>> traces = new ArrayList<>();
    for (int take = 1; take <= 3; take++) {
      for (String gesture : List.of("circle", "swipe", "zigzag")) {
        traces.add(new Example<>(draw(gesture, hand), gesture, gesture + " " + take));
      }
    }
    SeriesRecognizer gestures = Recognizers.series().train(traces);

    var seen = gestures.recognize(draw("circle", hand));
    System.out.println(seen.label().orElse("unknown"));
    System.out.println("most like " + seen.nearest(1).get(0).name());

    double[][] eight = draw("eight", hand);
    System.out.println(gestures.recognize(eight).label().orElse("unknown"));

    SeriesRecognizer wiser = gestures.with(List.of(Example.of(draw("eight", hand), "eight")));
    System.out.println(wiser.recognize(eight).label().orElse("unknown"));
  }

  /** Returns a row of x and a row of y. No two traces have the same length, size or pace. */
  private static double[][] draw(String gesture, Random hand) {
    int length = hand.nextInt(40, 80);
    double size = hand.nextDouble(90, 110);
    double pace = hand.nextDouble(0.8, 1.25);
    double[][] trace = new double[2][length];
    for (int t = 0; t < length; t++) {
      double done = Math.pow(t / (length - 1.0), pace);
      double angle = 2 * Math.PI * done;
      double[] point =
          switch (gesture) {
            case "circle" -> new double[] {Math.cos(angle), Math.sin(angle)};
            case "swipe" -> new double[] {2 * done - 1, 0};
            case "zigzag" -> new double[] {2 * done - 1, Math.asin(Math.sin(3 * angle)) / 2};
            default -> new double[] {Math.sin(2 * angle), Math.cos(angle)};
          };
      trace[0][t] = size * point[0] + 2 * hand.nextGaussian();
      trace[1][t] = size * point[1] + 2 * hand.nextGaussian();
    }
    return trace;
  }
}
