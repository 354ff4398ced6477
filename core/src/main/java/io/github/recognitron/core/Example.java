package io.github.recognitron.core;

/**
 * An input with its true label.
 *
 * @param name what messages and explanations call it, such as a file name; may be empty
 * @param group its source, such as a speaker, a patient or a recording; may be empty. Examples of
 *     one group are held out together, so that what is promised holds for a new source
 * @param <T> the type of input
 */
public record Example<T>(T input, String label, String name, String group) {
  /** Makes an example that belongs to no group. */
  public Example(T input, String label, String name) {
    this(input, label, name, "");
  }

  /** Returns an example that is known by its position alone. */
  public static <T> Example<T> of(T input, String label) {
    return new Example<>(input, label, "");
  }

  /** Returns this example in a group. */
  public Example<T> withGroup(String group) {
    return new Example<>(input, label, name, group);
  }

  /** Returns an example of another input, with this one's label, name and group. */
  public <R> Example<R> withInput(R input) {
    return new Example<>(input, label, name, group);
  }
}
