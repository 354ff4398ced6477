package io.github.recognitron.examples;

import io.github.recognitron.operators.PeakOperator;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Retrieval;
import java.util.List;
import java.util.Locale;

/** Finds the stored curves that are shaped most like a query, whatever their size. */
public final class RetrieveBySimilarity {
  private RetrieveBySimilarity() {}

  /** Runs the example. */
  public static void main(String[] args) {
    List<String> names = List.of("ramp", "step", "bump", "dip");
    List<float[]> curves =
        List.of(
            new float[] {0, 1, 2, 3, 4},
            new float[] {0, 0, 9, 9, 9},
            new float[] {0, 2, 5, 2, 0},
            new float[] {5, 2, 0, 2, 5});
    var distance = Distances.euclidean(InnerProductSpace.real(5));
    var store = Retrieval.of(curves, PeakOperator.OPERATOR, distance);

    float[] query = {0, 20, 55, 80, 100};
    for (var match : store.nearest(query, 2)) {
      System.out.printf(Locale.ROOT, "%s at %.2f%n", names.get(match.index()), match.distance());
    }
    System.out.println(store.within(query, 0.2).size() + " within 0.2");
  }
}
