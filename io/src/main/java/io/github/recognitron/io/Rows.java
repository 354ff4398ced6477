package io.github.recognitron.io;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, read one at a time. */
@FunctionalInterface
interface Rows extends Closeable {
  /** Returns the next row, or null at the end. */
  @Nullable Row next() throws IOException;

  @Override
  default void close() throws IOException {}
}
