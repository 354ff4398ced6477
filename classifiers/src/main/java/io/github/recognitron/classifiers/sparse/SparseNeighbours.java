package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.classifiers.sparse.TfIdf.Row;
import io.github.recognitron.core.SparseVector;
import java.util.List;

/** Compares a pattern with stored ones by the cosine of their TF-IDF. Immutable. */
public final class SparseNeighbours {
  private final TfIdf vocabulary;
  private final List<Row> rows;

  /** Weighs each feature by how rare it is among these examples. */
  public SparseNeighbours(List<SparseVector> examples) {
    vocabulary = TfIdf.fit(examples, Integer.MAX_VALUE);
    rows = examples.stream().map(vocabulary::row).toList();
  }

  /** Returns 1 less the cosine to each example: 0 for the same, and 1 for nothing in common. */
  public double[] distances(SparseVector counts) {
    Row own = vocabulary.row(counts);
    float[] dense = new float[vocabulary.size()];
    // Feature 0 is the constant.
    for (int k = 1; k < own.features().length; k++) {
      dense[own.features()[k]] = own.values()[k];
    }
    return rows.stream().mapToDouble(row -> Math.max(0, 1 - cosine(row, dense))).toArray();
  }

  private static double cosine(Row row, float[] dense) {
    double sum = 0;
    for (int k = 0; k < row.features().length; k++) {
      sum += row.values()[k] * dense[row.features()[k]];
    }
    return sum;
  }
}
