package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Learns to label rows of measurements on very different scales, and refuses one unlike all. */
public final class LabelRows {
  private LabelRows() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Random random = new Random(1);
    List<Example<double[]>> rows = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      boolean worn = i % 2 == 0;
      double[] rpmAndMetres = {
        random.nextGaussian(3000, 100), random.nextGaussian(worn ? 4e-5 : 2e-5, 6e-6)
      };
      rows.add(Example.of(rpmAndMetres, worn ? "worn" : "sound"));
    }

    VectorRecognizer bearings = Recognizers.vectors().train(rows);
    Recognition<float[]> result = bearings.recognize(new double[] {2950, 4.5e-5});
    System.out.println(result.bestGuess() + " " + result.probability() + " " + result.candidates());
    System.out.println(bearings.recognize(new double[] {9000, 2e-5}).outcome());
  }
}
