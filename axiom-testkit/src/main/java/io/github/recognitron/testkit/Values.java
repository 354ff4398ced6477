package io.github.recognitron.testkit;

import io.github.recognitron.core.PatternSpace;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** How results or patterns are copied, compared and shown. */
record Values<T>(
    UnaryOperator<T> copier, BiPredicate<T, T> equality, Function<T, String> describer) {
  /** Doubling and halving is exact, and gives a new pattern even where scaling by 1 would not. */
  static <P> Values<P> of(PatternSpace<P> space) {
    return new Values<>(
        pattern -> space.scale(space.scale(pattern, 2), 0.5), space::same, space::describe);
  }

  static <T> Values<T> immutable() {
    return new Values<>(value -> value, Objects::equals, String::valueOf);
  }

  T copy(T value) {
    return copier.apply(value);
  }

  List<T> copies(List<T> values) {
    return values.stream().map(copier).toList();
  }

  boolean same(T first, T second) {
    return equality.test(first, second);
  }

  String describe(T value) {
    return describer.apply(value);
  }

  /** Returns a check that a value is still as it is now, which fails with the given complaint. */
  Runnable watch(T value, String complaint) {
    T before = copy(value);
    // A pattern that cannot be scaled is its own copy, but a change still shows in its hash.
    int hash = hash(value);
    String shown = describe(value);
    return () -> {
      if (hash != hash(value) || !same(before, value)) {
        throw Law.broken("%s from %s to %s", complaint, shown, describe(value));
      }
    };
  }

  private static int hash(Object value) {
    return Arrays.deepHashCode(new Object[] {value});
  }
}
