package io.github.recognitron.examples;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.operators.FiniteAmplitude;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Measures;
import java.util.List;
import java.util.Random;

/** Recalls a clean letter from a noisy one, with a T, an SM and a BSC of the paper. */
public final class NoisyRecall {
  private static final int SIDE = 5;

  private NoisyRecall() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Categories<float[]> letters =
        Categories.of(
            List.of("E", "F", "H", "L", "P", "T", "B", "S"),
            List.of(
                ink("##### #.... ####. #.... #####"),
                ink("##### #.... ####. #.... #...."),
                ink("#...# #...# ##### #...# #...#"),
                ink("#.... #.... #.... #.... #####"),
                ink("####. #...# ####. #.... #...."),
                ink("##### ..#.. ..#.. ..#.. ..#.."),
                ink("####. #...# ####. #...# ####."),
                ink("##### #.... ##### ....# #####")));

    var space = InnerProductSpace.real(SIDE * SIDE);
    var operator = FiniteAmplitude.uniform(2);
    var known = Exemplars.of(space, operator, letters);
    var measure = Measures.innerProduct(known, space);
    var engine = RecallEngine.of(space, operator, measure, new SimilarityCut<>(measure, 0.1));

    Random random = new Random(1);
    float[] noisy = letters.prototype(0).clone();
    for (int i = 0; i < noisy.length; i++) {
      noisy[i] = 40 * (noisy[i] + 0.3f * (float) random.nextGaussian());
    }

    Recall<float[]> recall = engine.recall(noisy);
    show("the model of the input", recall.model());
    show("what it recalls", recall.recalled());
    System.out.println("recalled " + recall.label().orElse("nothing"));
  }

  private static float[] ink(String rows) {
    return Vectors.narrow(
        rows.replace(" ", "").chars().mapToDouble(c -> c == '#' ? 1 : 0).toArray());
  }

  private static void show(String title, float[] model) {
    System.out.println(title);
    for (int i = 0; i < model.length; i++) {
      System.out.print(" " + ".:+*#".charAt((int) (4 * Math.max(0, model[i]))));
      if (i % SIDE == SIDE - 1) {
        System.out.println();
      }
    }
  }
}
