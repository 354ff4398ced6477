package io.github.recognitron.examples;

import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.UnitLength;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.ClassifierTrainer;
import io.github.recognitron.sdk.CrossValidation;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.RoughClassifiers;
import io.github.recognitron.sdk.Scorers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Takes a type of your own, knocks on a door, to a saved and calibrated recogniser. */
public final class OwnType {
  private OwnType() {}

  /** The times of five knocks, in seconds. */
  record Knocks(List<Double> times) {}

  /** Makes a pattern of the four pauses. */
  record Pauses() implements Encoder<Knocks, float[]>, Part {
    @Override
    public float[] encode(Knocks knocks) {
      float[] pauses = new float[4];
      for (int i = 0; i < pauses.length; i++) {
        pauses[i] = (float) (knocks.times().get(i + 1) - knocks.times().get(i));
      }
      return pauses;
    }

    @Override
    public String partName() {
      return "acme.pauses";
    }

    @Override
    public void save(PartWriter out) {}
  }

  /** Knocks a rhythm at some tempo, a little unevenly. */
  static Knocks knock(List<Integer> beats, Random random) {
    double beat = random.nextDouble(0.1, 0.4);
    List<Double> times = new ArrayList<>(List.of(0.0));
    for (int length : beats) {
      times.add(times.get(times.size() - 1) + beat * (length + 0.1 * random.nextGaussian()));
    }
    return new Knocks(times);
  }

  /** Runs the example. */
  public static void main(String[] args) throws IOException {
    Random random = new Random(1);
    var rhythms =
        new TreeMap<>(
            Map.of(
                "friend",
                List.of(2, 1, 1, 2),
                "courier",
                List.of(1, 1, 1, 1),
                "family",
                List.of(1, 3, 1, 3)));
    List<Example<Knocks>> examples = new ArrayList<>();
    for (int take = 0; take < 20; take++) {
      rhythms.forEach((label, beats) -> examples.add(Example.of(knock(beats, random), label)));
    }

    var trainer =
        ClassifierTrainer.of(new Pauses(), new VectorSpace(4), UnitLength.OPERATOR)
            .withScorer(Scorers.parzen())
            .withRoughClassifier(RoughClassifiers.quadraticNet());
    Classifier<Knocks, float[]> door = trainer.train(examples);

    Path file = Files.createTempFile("door", ".model");
    door.save(file);
    PartCatalog mine = (name, in) -> name.equals("acme.pauses") ? new Pauses() : null;
    Classifier<Knocks, float[]> loaded = ModelFile.load(file, Classifier.class, mine);
    Files.delete(file);

    Recognition<float[]> heard = loaded.recognize(new Knocks(List.of(0.0, 2.0, 3.0, 4.0, 6.0)));
    System.out.println(heard.label().orElse("unknown") + " " + heard.candidates());
    Classifier<Knocks, float[]> wary = loaded.withRefusalRate(0.1);
    System.out.println(wary.recognize(knock(List.of(5, 1, 1, 1), random)).outcome());

    CrossValidation checked = CrossValidation.of(trainer, examples, Job.defaults());
    System.out.printf(
        Locale.ROOT,
        "%.2f right, and %.2f of strangers refused%n",
        checked.evaluation().accuracy(),
        checked.strangersRefused());
  }
}
