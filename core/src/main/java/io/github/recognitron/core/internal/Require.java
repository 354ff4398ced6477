package io.github.recognitron.core.internal;

import java.util.Locale;
import java.util.function.Supplier;

/** Checks of arguments. A failed one throws {@link IllegalArgumentException}. */
public final class Require {
  private Require() {}

  /** Fails with the formatted message unless the condition holds. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for users.
  public static void that(boolean condition, String format, Object... arguments) {
    if (!condition) {
      throw failure(format, arguments);
    }
  }

  /** Returns the exception to throw, its message formatted alike in every locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static IllegalArgumentException failure(String format, Object... arguments) {
    return new IllegalArgumentException(String.format(Locale.ROOT, format, arguments));
  }

  /** Fails at the first NaN or infinity, calling it by {@code noun} and its position from 1. */
  public static void finite(float[] values, String noun) {
    for (int i = 0; i < values.length; i++) {
      if (!Float.isFinite(values[i])) {
        throw failure("%s %d is %s", noun, i + 1, values[i]);
      }
    }
  }

  /** Runs the work, and puts {@code place} before the message of any bad input that it meets. */
  public static <T> T at(String place, Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }
}
