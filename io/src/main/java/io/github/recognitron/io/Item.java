package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One input of a batch, or the reason why it could not be read, so that a bad row keeps its place
 * and does not cost the others.
 *
 * @param <T> the type of input
 */
public final class Item<T> {
  private final String name;
  private final @Nullable T input;
  private final String label;
  private final String error;

  private Item(String name, @Nullable T input, String label, String error) {
    this.name = name;
    this.input = input;
    this.label = label;
    this.error = error;
  }

  /** The label is empty if there is none. */
  static <T> Item<T> of(String name, T input, String label) {
    return new Item<>(name, input, label, "");
  }

  static <T> Item<T> failed(String name, IOException cause) {
    return new Item<>(name, null, "", String.valueOf(cause.getMessage()));
  }

  /** Returns where it came from: a file, or {@code FILE:LINE} for a row. */
  public String name() {
    return name;
  }

  /** Returns the input, or throws the reason why it could not be read. */
  public T input() throws IOException {
    if (input == null) {
      throw new IOException(error);
    }
    return input;
  }

  /** Returns the label that the file gives it, if any. */
  public Optional<String> label() {
    return label.isEmpty() ? Optional.empty() : Optional.of(label);
  }

  /** A model keeps the name, so it leaves out the folders above the file. */
  private Example<T> example() throws IOException {
    T value = input();
    if (label.isEmpty()) {
      throw Faults.problem(name, "it has no label");
    }
    return new Example<>(value, label, name.substring(name.lastIndexOf(File.separatorChar) + 1));
  }

  /**
   * Returns every item as an example, named without its file's folder, or fails at the first that
   * is unreadable or unlabelled.
   */
  public static <T> List<Example<T>> examples(List<Item<T>> items) throws IOException {
    List<Example<T>> examples = new ArrayList<>(items.size());
    for (Item<T> item : items) {
      examples.add(item.example());
    }
    return Collections.unmodifiableList(examples);
  }
}
