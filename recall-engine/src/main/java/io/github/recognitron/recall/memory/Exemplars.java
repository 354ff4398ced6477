package io.github.recognitron.recall.memory;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The stored examples, on one grid. A pattern on another grid is compared as if they were stretched
 * to fit it.
 */
final class Exemplars {
  private final Grid grid;

  /** A row for each value and a column for each example, so that loops run along the examples. */
  private final float[][] byValue;

  private final int[] categories;

  Exemplars(Grid grid, float[][] byValue, int[] categories) {
    Require.that(grid.size() > 0 && categories.length > 0, "a memory cannot be empty");
    Matrices.check(byValue, grid.size(), categories.length, "the memory");
    this.grid = grid;
    this.byValue = byValue;
    this.categories = categories;
  }

  /** Stores the patterns on the grid of the one of median size. */
  static Exemplars of(List<Sheet> sheets, int[] categories) {
    Grid grid =
        sheets.stream()
            .map(Sheet::grid)
            .sorted(Comparator.comparingInt(Grid::size))
            .toList()
            .get(sheets.size() / 2);
    float[][] rows = sheets.stream().map(sheet -> sheet.stretchedTo(grid)).toArray(float[][]::new);
    return new Exemplars(grid, Matrices.transpose(rows), categories);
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
    int[] best = new int[count];
    int found = 0;
    for (int j = 0; j < distances.length; j++) {
      if ((found < count || distances[j] < distances[best[count - 1]]) && allowed.test(j)) {
        int at = found < count ? found++ : count - 1;
        for (; at > 0 && distances[j] < distances[best[at - 1]]; at--) {
          best[at] = best[at - 1];
        }
        best[at] = j;
      }
    }
    return Arrays.copyOf(best, found);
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

  /** Returns the distances once each example has the input's level and, within limits, its gain. */
  private float[] shapeDistances(Sheet input, float[] weights) {
    float level = Level.mean(input.values(), weights);
    float[] sums = new float[categories.length];
    float[] squares = new float[categories.length];
    float[] products = new float[categories.length];
    float total = Float.MIN_NORMAL;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        total += weights[i];
        addMoments(
            weights[i], level, input.get(i) - level, stored(input, i), sums, squares, products);
      }
    }
    for (int j = 0; j < sums.length; j++) {
      float variation = squares[j] - sums[j] * sums[j] / total;
      float gain = Level.gain(products[j], variation);
      sums[j] = gain * (gain * variation - 2 * products[j]);
    }
    return sums;
  }

  private float[] stored(Sheet input, int value) {
    return byValue[Sheet.counterpart(input.grid(), value, grid)];
  }

  private static void addSquares(float weight, float from, float[] values, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += weight * (values[j] - from) * (values[j] - from);
    }
  }

  private static void addMoments(
      float weight,
      float level,
      float own,
      float[] values,
      float[] sums,
      float[] squares,
      float[] products) {
    for (int j = 0; j < sums.length; j++) {
      float value = values[j] - level;
      sums[j] += weight * value;
      squares[j] += weight * value * value;
      products[j] += weight * value * own;
    }
  }

  void save(PartWriter out) {
    out.writeInt(grid.width()).writeInt(grid.height()).writeInt(grid.channels());
    out.write(byValue).write(categories);
  }

  static Exemplars read(PartReader in) {
    return new Exemplars(
        new Grid(in.readInt(), in.readInt(), in.readInt()),
        in.read(float[][].class),
        in.read(int[].class));
  }
}
