package example;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Trains, saves, loads and recognises, with the SDK as its only dependency. */
final class Fruit {
  private Fruit() {}

  static String name(double grams, double millimetres, Path model) throws IOException {
    var examples =
        List.of(
            Example.of(new double[] {8, 22}, "cherry"),
            Example.of(new double[] {10, 25}, "cherry"),
            Example.of(new double[] {150, 70}, "apple"),
            Example.of(new double[] {180, 78}, "apple"));
    Recognizers.vectors().train(examples).save(model);
    VectorRecognizer fruit = Recognizers.load(model, VectorRecognizer.class);
    return fruit.recognize(new double[] {grams, millimetres}).bestGuess();
  }
}
