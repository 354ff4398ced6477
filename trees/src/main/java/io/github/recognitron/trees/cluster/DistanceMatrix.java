package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The distances between named items: symmetric, never negative, 0 on the diagonal. There are at
 * most 20,000 items. Immutable.
 */
public final class DistanceMatrix {
  /** The most items in a matrix, which then takes 1.6 GB. */
  static final int MOST_ITEMS = 20_000;

  /** Sums of squared distances must stay finite. */
  private static final double LARGEST = 1e100;

  private final List<String> names;
  private final double[][] rows;

  /** Takes over the lower triangle: row i holds the distances to the i items before it. */
  DistanceMatrix(List<String> names, double[][] rows) {
    checkNames(names);
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < i; j++) {
        if (!(rows[i][j] >= 0 && rows[i][j] <= LARGEST)) {
          throw Require.failure(
              "the distance between '%s' and '%s' is %s, but must be from 0 to 1e100",
              names.get(j), names.get(i), rows[i][j]);
        }
      }
    }
    this.names = List.copyOf(names);
    this.rows = rows;
  }

  /** Copies a square matrix, which must be symmetric but for rounding. */
  public static DistanceMatrix of(List<String> names, double[][] square) {
    Require.that(
        square.length == names.size(),
        "%d names do not pair up with %d rows",
        names.size(),
        square.length);
    MatrixBuilder builder = new MatrixBuilder(names.size());
    for (int i = 0; i < square.length; i++) {
      Require.that(
          square[i].length == square.length,
          "row %d has %d distances, not %d",
          i + 1,
          square[i].length,
          square.length);
      builder.add(names.get(i), square[i]);
    }
    return builder.build();
  }

  /** Measures each pair of items once, on the job's threads. */
  public static <P> DistanceMatrix of(
      List<String> names, List<P> items, Distance<? super P> distance, Job job) {
    int n = names.size();
    Require.that(items.size() == n, "%d names do not pair up with %d items", n, items.size());
    checkNames(names);
    double[][] rows = new double[n][];
    Job.Step step = job.begin("distances", (long) n * (n - 1) / 2);
    // The longest rows go first, so that the threads finish together.
    job.forEach(
        n,
        turn -> {
          int i = n - 1 - turn;
          rows[i] = new double[i];
          for (int j = 0; j < i; j++) {
            job.checkCancelled();
            try {
              rows[i][j] = distance.between(items.get(j), items.get(i));
            } catch (IllegalArgumentException e) {
              throw new IllegalArgumentException(
                  "'" + names.get(j) + "' and '" + names.get(i) + "': " + e.getMessage(), e);
            }
          }
          step.advance(i);
        });
    return new DistanceMatrix(names, rows);
  }

  static void checkSize(int items) {
    Require.that(items > 0, "there are no items");
    Require.that(items <= MOST_ITEMS, "a matrix holds at most %d items, not %d", MOST_ITEMS, items);
  }

  private static void checkNames(List<String> names) {
    checkSize(names.size());
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      Require.that(!name.isBlank(), "item %d has no name", seen.size() + 1);
      Require.that(seen.add(name), "two items have the name '%s'", name);
    }
  }

  /** Returns the number of items. */
  public int size() {
    return rows.length;
  }

  /** Returns the items' names, in order. */
  public List<String> names() {
    return names;
  }

  /** Returns the distance between two items. */
  public double get(int first, int second) {
    if (first == second) {
      Objects.checkIndex(first, size());
      return 0;
    }
    return first > second ? rows[first][second] : rows[second][first];
  }

  /** Returns a copy as a square array. */
  public double[][] toArray() {
    double[][] square = new double[size()][size()];
    for (int i = 0; i < size(); i++) {
      for (int j = 0; j < i; j++) {
        square[i][j] = rows[i][j];
        square[j][i] = rows[i][j];
      }
    }
    return square;
  }

  double[][] copyOfTriangle() {
    return Arrays.stream(rows).map(double[]::clone).toArray(double[][]::new);
  }

  /** Returns the least, the greatest and the mean distance between different items. */
  DoubleSummaryStatistics range() {
    return Arrays.stream(rows).flatMapToDouble(Arrays::stream).summaryStatistics();
  }

  /** Returns a square array with the least distance moved to 0 and the greatest to 1. */
  double[][] rescaled() {
    DoubleSummaryStatistics range = range();
    double width = range.getMax() - range.getMin();
    double[][] square = toArray();
    for (int i = 0; i < size(); i++) {
      for (int j = 0; j < size(); j++) {
        square[i][j] = i == j || width == 0 ? 0 : (square[i][j] - range.getMin()) / width;
      }
    }
    return square;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DistanceMatrix matrix
        && names.equals(matrix.names)
        && Arrays.deepEquals(rows, matrix.rows);
  }

  @Override
  public int hashCode() {
    return 31 * names.hashCode() + Arrays.deepHashCode(rows);
  }

  @Override
  public String toString() {
    return "the distances between " + size() + " items";
  }
}
