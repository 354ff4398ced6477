package io.github.recognitron.core.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Lists that hold no elements of their own. */
public final class Lists {
  private Lists() {}

  /** Returns a list that computes an element each time that it is asked for it. */
  public static <T> List<T> computed(int size, IntFunction<? extends T> element) {
    return new Computed<>(size, element);
  }

  /** Returns at most so many of the numbers below a count, evenly spaced. */
  public static List<Integer> spread(int count, int most) {
    int size = Math.min(count, most);
    return computed(size, i -> (int) ((long) i * count / size));
  }

  /** Returns a view of at most so many of the items, evenly spaced. */
  public static <T> List<T> spread(List<T> items, int most) {
    List<Integer> positions = spread(items.size(), most);
    return computed(positions.size(), i -> items.get(positions.get(i)));
  }

  /** Returns a view of the lists end to end. */
  public static <T> List<T> joined(List<? extends List<T>> lists) {
    List<List<T>> parts = new ArrayList<>(lists);
    parts.removeIf(List::isEmpty);
    int[] starts = new int[parts.size() + 1];
    for (int p = 0; p < parts.size(); p++) {
      starts[p + 1] = Math.addExact(starts[p], parts.get(p).size());
    }
    return computed(
        starts[parts.size()],
        index -> {
          int found = Arrays.binarySearch(starts, index);
          int part = found >= 0 ? found : -found - 2;
          return parts.get(part).get(index - starts[part]);
        });
  }

  private static final class Computed<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<? extends T> element;

    Computed(int size, IntFunction<? extends T> element) {
      this.size = size;
      this.element = element;
    }

    @Override
    public T get(int index) {
      return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
