package io.github.recognitron.classifiers;

import io.github.recognitron.core.TrainingSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The categories of examples, as the values that least squares aims for: 1 for its own, else 0. */
final class Targets {
  private final int[] categories;
  private final int count;

  Targets(TrainingSet<?> examples) {
    this.categories = examples.categories();
    this.count = examples.labels().size();
  }

  int size() {
    return categories.length;
  }

  int categoryCount() {
    return count;
  }

  int category(int example) {
    return categories[example];
  }

  int[] all() {
    return IntStream.range(0, size()).toArray();
  }

  float[][] rows(int[] examples) {
    float[][] rows = new float[examples.length][count];
    for (int i = 0; i < rows.length; i++) {
      rows[i][categories[examples[i]]] = 1;
    }
    return rows;
  }

  /** Returns the examples in random order, but with one of each category before any other. */
  int[] shuffled(long seed) {
    Shuffle shuffle = new Shuffle(size(), new SplittableRandom(seed));
    boolean[] seen = new boolean[count];
    int[] order = new int[size()];
    for (int i = 0, firsts = 0, others = count; i < order.length; i++) {
      int example = shuffle.next();
      order[seen[categories[example]] ? others++ : firsts++] = example;
      seen[categories[example]] = true;
    }
    return order;
  }
}
