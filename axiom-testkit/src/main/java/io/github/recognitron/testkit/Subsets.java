package io.github.recognitron.testkit;

import io.github.recognitron.core.CategorySet;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Sets of categories to try, the same in every run. */
final class Subsets {
  private Subsets() {}

  /** Returns {@code count} sets, none empty, of the categories below {@code size}. */
  static List<CategorySet> random(int size, int count) {
    SplittableRandom random = new SplittableRandom(size);
    List<CategorySet> subsets = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int member = random.nextInt(size);
      subsets.add(CategorySet.where(size, j -> j == member || random.nextBoolean()));
    }
    return subsets;
  }
}
