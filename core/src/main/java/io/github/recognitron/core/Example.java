package io.github.recognitron.core;

/**
 * An input with its true label.
 *
 * @param name what messages and explanations call it, such as a file name; may be empty
 * @param <T> the type of input
 */
public record Example<T>(T input, String label, String name) {
  /** Returns an example that is known by its position alone. */
  public static <T> Example<T> of(T input, String label) {
    return new Example<>(input, label, "");
  }
}
