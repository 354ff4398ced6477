package io.github.recognitron.recall.memory;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The stored examples, on one grid. A pattern on another grid is compared as if they were stretched
 * to fit it.
 */
final class Store {
  /** An example is lifted if its level is more than so many of its deviations from 0. */
  private static final float LIFTED = 100;

  private final Grid grid;

  /** A row for each value and a column for each example, so that loops run along the examples. */
  private final float[][] byValue;

  private final int[] categories;

  // Each example's mean, and the sum of its squared departures from that.
  private final float[] levels;
  private final float[] variations;

  private final boolean anyLifted;

  Store(Grid grid, float[][] byValue, int[] categories) {
    Require.that(grid.size() > 0 && categories.length > 0, "a memory cannot be empty");
    Matrices.check(byValue, grid.size(), categories.length, "the memory");
    this.grid = grid;
    this.byValue = byValue;
    this.categories = categories;
    this.levels = byValue[0].clone();
    this.variations = new float[categories.length];
    float[] rises = new float[categories.length];
    Arrays.stream(byValue).forEach(values -> addDepartures(1f / byValue.length, values, rises));
    Rows.add(levels, rises);
    Arrays.stream(byValue).forEach(values -> addSquaredDepartures(1, values, variations));
    this.anyLifted =
        IntStream.range(0, levels.length)
            .anyMatch(
                j -> Math.abs(levels[j]) > LIFTED * Math.sqrt(variations[j] / byValue.length));
  }

  /** Stores the patterns on the grid of the one of median size. */
  static Store of(List<Sheet> sheets, int[] categories) {
    Grid grid =
        sheets.stream()
            .map(Sheet::grid)
            .sorted(Comparator.comparingInt(Grid::size))
            .toList()
            .get(sheets.size() / 2);
    float[][] rows = sheets.stream().map(sheet -> sheet.stretchedTo(grid)).toArray(float[][]::new);
    return new Store(grid, Matrices.transpose(rows), categories);
  }

  int channels() {
    return grid.channels();
  }

  int category(int example) {
    return categories[example];
  }

  /** Returns the examples' values, stretched to the grid. */
  float[][] on(Grid other, int[] examples) {
    float[][] rows = new float[examples.length][other.size()];
    for (int i = 0; i < other.size(); i++) {
      float[] stored = byValue[Sheet.counterpart(other, i, grid)];
      for (int k = 0; k < examples.length; k++) {
        rows[k][i] = stored[examples[k]];
      }
    }
    return rows;
  }

  /** Returns up to so many of the allowed examples, the nearest under the weights first. */
  int[] nearest(Sheet input, float[] weights, IntPredicate allowed, int count) {
    float[] distances =
        input.hasNeighbours() ? shapeDistances(input, weights) : distances(input, weights);
    return Least.positions(distances, count, allowed);
  }

  private float[] distances(Sheet input, float[] weights) {
    float[] sums = new float[categories.length];
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        addSquares(weights[i], input.get(i), stored(input, i), sums);
      }
    }
    return sums;
  }

  /**
   * Returns the distances once each example has the input's level and, within limits, its gain.
   * Most weights are 1, so only the others are taken off each example's totals.
   */
  private float[] shapeDistances(Sheet input, float[] weights) {
    float level = Level.mean(input.values(), weights);
    float[] shares = new float[grid.size()];
    float[] pulls = new float[grid.size()];
    float total = Float.MIN_NORMAL;
    for (int i = 0; i < weights.length; i++) {
      int value = Sheet.counterpart(input.grid(), i, grid);
      shares[value] += weights[i];
      pulls[value] += weights[i] * (input.get(i) - level);
      total += weights[i];
    }
    float[] products = products(pulls);
    float[] sums = new float[categories.length];
    float[] squares = variations.clone();
    for (int value = 0; value < shares.length; value++) {
      if (shares[value] != 1) {
        addDepartures(shares[value] - 1, byValue[value], sums);
        addSquaredDepartures(shares[value] - 1, byValue[value], squares);
      }
    }
    for (int j = 0; j < sums.length; j++) {
      float variation = squares[j] - sums[j] * sums[j] / total;
      float gain = Level.gain(products[j], variation);
      sums[j] = gain * (gain * variation - 2 * products[j]);
    }
    return sums;
  }

  /** The pulls sum to 0, so levels cancel; but a high one would round the shape away. */
  private float[] products(float[] pulls) {
    if (!anyLifted) {
      return Matrices.product(new float[][] {pulls}, byValue)[0];
    }
    float[] products = new float[categories.length];
    for (int value = 0; value < pulls.length; value++) {
      addDepartures(pulls[value], byValue[value], products);
    }
    return products;
  }

  private float[] stored(Sheet input, int value) {
    return byValue[Sheet.counterpart(input.grid(), value, grid)];
  }

  private static void addSquares(float weight, float from, float[] values, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += weight * (values[j] - from) * (values[j] - from);
    }
  }

  private void addDepartures(float weight, float[] values, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += weight * (values[j] - levels[j]);
    }
  }

  private void addSquaredDepartures(float weight, float[] values, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      float departure = values[j] - levels[j];
      sums[j] += weight * departure * departure;
    }
  }

  void save(PartWriter out) {
    out.writeInt(grid.width()).writeInt(grid.height()).writeInt(grid.channels());
    out.write(byValue).write(categories);
  }

  static Store read(PartReader in) {
    return new Store(
        new Grid(in.readInt(), in.readInt(), in.readInt()),
        in.read(float[][].class),
        in.read(int[].class));
  }
}
