package io.github.recognitron.examples;

import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.testkit.Axioms;
import java.util.List;

/** Writes a model operator T, and checks it against axiom 1. */
public final class OwnOperator {
  private OwnOperator() {}

  /** A first try: keep what stands out, by a fixed threshold. */
  static float[] aboveOneHalf(float[] pattern) {
    return marksAbove(pattern, 0.5);
  }

  /** The repair: a threshold that grows with the pattern. */
  static float[] aboveHalfThePeak(float[] pattern) {
    // The little extra keeps rounding from moving a value that is exactly half the peak.
    return marksAbove(pattern, 0.50001 * Vectors.peak(pattern));
  }

  private static float[] marksAbove(float[] pattern, double threshold) {
    float[] model = new float[pattern.length];
    for (int i = 0; i < model.length; i++) {
      model[i] = Math.abs(pattern[i]) > threshold ? Math.signum(pattern[i]) : 0;
    }
    return model;
  }

  /** Runs the example. In a JUnit test, return {@code axioms.tests()} from a test factory. */
  public static void main(String[] args) {
    var space = new VectorSpace(3);
    var samples = List.of(new float[] {1, 2, 3}, new float[] {-4, 0, 2}, new float[] {0, 0.1f, 0});

    Axioms<float[]> first = Axioms.of(space, OwnOperator::aboveOneHalf, samples);
    first.violations().forEach(violation -> System.out.println("first try: " + violation));

    Axioms<float[]> repaired = Axioms.of(space, OwnOperator::aboveHalfThePeak, samples);
    System.out.println("repaired: " + repaired.violations().size() + " violations");
  }
}
