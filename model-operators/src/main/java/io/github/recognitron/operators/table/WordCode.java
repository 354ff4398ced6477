package io.github.recognitron.operators.table;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Schema;
import java.util.Random;

/**
 * Gives each word of a column a coordinate of its own; two words share one. Where there are too
 * many, each has a row of random signs, which lie about as far apart. A word never seen is 0, and
 * so is equally far from all.
 */
final class WordCode implements CellCode {
  private final float[][] points;
  private final float[] mean;

  private WordCode(int words, float[] mean) {
    this.points = points(words, mean.length);
    this.mean = mean;
  }

  /** Fits to the cells that are not empty. */
  static WordCode fit(double[] cells, int words, int widest) {
    WordCode code = new WordCode(words, new float[words <= 2 ? 1 : Math.min(words, widest)]);
    int[] counts = new int[words];
    for (double cell : cells) {
      if (cell != Schema.UNSEEN) {
        counts[(int) cell]++;
      }
    }
    for (int word = 0; word < words; word++) {
      for (int k = 0; counts[word] > 0 && k < code.mean.length; k++) {
        code.mean[k] += code.points[word][k] * counts[word] / cells.length;
      }
    }
    return code;
  }

  private static float[][] points(int words, int width) {
    float[][] points = new float[words][width];
    Random signs = new Random(0); // Its sequence is specified, so the points need not be saved.
    for (int word = 0; word < words; word++) {
      if (words <= 2) {
        points[word][0] = (float) ((word - 0.5) * Math.sqrt(2));
      } else if (words <= width) {
        points[word][word] = 1;
      } else {
        for (int k = 0; k < width; k++) {
          points[word][k] = (float) ((signs.nextBoolean() ? 1 : -1) / Math.sqrt(width));
        }
      }
    }
    return points;
  }

  @Override
  public int width() {
    return mean.length;
  }

  @Override
  public void encode(double cell, float[] pattern, int from) {
    if (cell != Schema.UNSEEN) {
      float[] point = Double.isNaN(cell) ? mean : points[(int) cell];
      System.arraycopy(point, 0, pattern, from, point.length);
    }
  }

  @Override
  public double decode(float[] pattern, int from) {
    double nearest = Schema.UNSEEN;
    double most = 0;
    for (int word = 0; word < points.length; word++) {
      double product = 0;
      for (int k = 0; k < mean.length; k++) {
        product += points[word][k] * pattern[from + k];
      }
      nearest = product > most ? word : nearest;
      most = Math.max(most, product);
    }
    return nearest;
  }

  @Override
  public void save(PartWriter out) {
    out.write(mean);
  }

  static WordCode read(PartReader in, int words) {
    float[] mean = in.read(float[].class);
    Require.that(
        mean.length > 0 && mean.length <= RowEncoder.WIDEST_WORDS, "a word has a wrong width");
    return new WordCode(words, mean);
  }
}
