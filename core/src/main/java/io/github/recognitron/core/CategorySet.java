package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of category numbers, in rising order. */
public final class CategorySet {
  private static final CategorySet NONE = new CategorySet(new int[0]);

  private final int[] members;

  private CategorySet(int[] members) {
    this.members = members;
  }

  /** Returns the empty set. */
  public static CategorySet none() {
    return NONE;
  }

  /** Returns the categories from 0 to {@code count − 1}. */
  public static CategorySet all(int count) {
    return where(count, j -> true);
  }

  /** Returns the given categories. */
  public static CategorySet of(int... categories) {
    int[] members = Arrays.stream(categories).sorted().distinct().toArray();
    Require.that(members.length == 0 || members[0] >= 0, "a category number is negative");
    return new CategorySet(members);
  }

  /** Returns the categories from 0 to {@code count − 1} that pass the test. */
  public static CategorySet where(int count, IntPredicate test) {
    int[] passed = new int[count];
    int size = 0;
    for (int j = 0; j < count; j++) {
      if (test.test(j)) {
        passed[size++] = j;
      }
    }
    return new CategorySet(size == count ? passed : Arrays.copyOf(passed, size));
  }

  /** Returns the members that pass the test. */
  public CategorySet filter(IntPredicate test) {
    int[] passed = new int[members.length];
    int size = 0;
    for (int member : members) {
      if (test.test(member)) {
        passed[size++] = member;
      }
    }
    return size == members.length ? this : new CategorySet(Arrays.copyOf(passed, size));
  }

  /** Returns the categories in both sets. */
  public CategorySet and(CategorySet other) {
    if (isAllUpTo(other)) {
      return other;
    }
    return size() <= other.size() ? filter(other::contains) : other.filter(this::contains);
  }

  /** The set of all categories is the usual one, and holds any other without a search. */
  private boolean isAllUpTo(CategorySet other) {
    int last = other.isEmpty() ? 0 : other.get(other.size() - 1);
    return last < members.length && members[last] == last;
  }

  /** Returns the categories in either set. */
  public CategorySet or(CategorySet other) {
    return of(IntStream.concat(stream(), other.stream()).toArray());
  }

  /** Returns whether the category is a member. */
  public boolean contains(int category) {
    return (category >= 0 && category < members.length && members[category] == category)
        || Arrays.binarySearch(members, category) >= 0;
  }

  /** Returns the number of members. */
  public int size() {
    return members.length;
  }

  /** Returns whether there is no member. */
  public boolean isEmpty() {
    return members.length == 0;
  }

  /** Returns the member at a position, counted from 0 in rising order. */
  public int get(int position) {
    return members[position];
  }

  /** Returns the members in rising order. */
  public IntStream stream() {
    return Arrays.stream(members);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CategorySet set && Arrays.equals(members, set.members);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(members);
  }

  @Override
  public String toString() {
    return Arrays.toString(members);
  }
}
