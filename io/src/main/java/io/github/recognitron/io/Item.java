package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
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
  private final String source;
  private final long line;
  private final @Nullable T input;
  private final String label;
  private final String error;

  /** The line is 0 if the source is the whole name. Names of rows are spelt only when asked for. */
  private Item(String source, long line, @Nullable T input, String label, String error) {
    this.source = source;
    this.line = line;
    this.input = input;
    this.label = label;
    this.error = error;
  }

  /** The label is empty if there is none. */
  static <T> Item<T> of(String name, T input, String label) {
    return new Item<>(name, 0, input, label, "");
  }

  static <T> Item<T> of(Path file, Row row, T input, String label) {
    return new Item<>(file.toString(), row.line(), input, label, "");
  }

  static <T> Item<T> failed(String name, IOException cause) {
    return new Item<>(name, 0, null, "", String.valueOf(cause.getMessage()));
  }

  /** Returns where it came from: a file, or {@code FILE:LINE} for a row. */
  public String name() {
    return named(source);
  }

  private String named(String file) {
    return line == 0 ? file : file + ":" + line;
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

  /**
   * Returns every item as an example, named without its file's folder, or fails at the first that
   * is unreadable or unlabelled.
   */
  public static <T> List<Example<T>> examples(List<Item<T>> items) throws IOException {
    List<Example<T>> examples = new ArrayList<>(items.size());
    for (Item<T> item : items) {
      T input = item.input();
      if (item.label.isEmpty()) {
        throw Faults.problem(item.name(), "it has no label");
      }
      examples.add(
          new Example<>(
              input,
              item.label,
              item.named(item.source.substring(item.source.lastIndexOf(File.separatorChar) + 1))));
    }
    return Collections.unmodifiableList(examples);
  }
}
