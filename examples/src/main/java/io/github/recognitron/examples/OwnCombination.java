package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.operators.Basis;
import io.github.recognitron.operators.BasisOperator;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.similarity.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Combines a T, an SM and a BSC, saves the engine, and loads it again. */
public final class OwnCombination {
  private OwnCombination() {}

  /** Runs the example. */
  public static void main(String[] args) throws IOException {
    var examples =
        TrainingSet.of(
            List.of(
                Example.of(new float[] {1, 2, 3}, "rising"),
                Example.of(new float[] {0, 5, 9}, "rising"),
                Example.of(new float[] {3, 2, 1}, "falling"),
                Example.of(new float[] {8, 3, 0}, "falling"),
                Example.of(new float[] {1, 6, 1}, "peak")));

    var space = InnerProductSpace.real(3);
    var operator = BasisOperator.of(Basis.threePoint());
    var distance = Distances.euclidean(space);
    var known = Exemplars.of(space, operator, examples, distance);

    var measure = Measures.parzen(known, Likeness.window(Window.gaussian(0.3), distance));
    var classifier = new SimilarityCut<>(Measures.innerProduct(known, space), 0.01);
    var engine = RecallEngine.of(space, operator, measure, classifier).withMisfitLimit(8);

    Path file = Files.createTempFile("shapes", ".model");
    ModelFile.save(engine, file);
    RecallEngine<float[]> loaded = ModelFile.load(file, RecallEngine.class);
    Files.delete(file);

    System.out.println(loaded.recall(new float[] {20, 50, 70}));
    System.out.println(loaded.recall(new float[] {5, -5, 5}));
  }
}
