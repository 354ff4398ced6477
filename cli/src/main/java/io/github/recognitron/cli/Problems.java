package io.github.recognitron.cli;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Puts bad input and bad usage into one line. */
final class Problems {
  private Problems() {}

  static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; give Java more, as in RECOGNITRON_OPTS=-Xmx8g";
    }

    if (failure instanceof UncheckedIOException unchecked) {
      return describe(Objects.requireNonNull(unchecked.getCause()));
    }
    // The messages of these three are only the file's name.
    if (failure instanceof NoSuchFileException e && e.getReason() == null) {
      return e.getFile() + ": no such file or folder";
    }
    if (failure instanceof AccessDeniedException e && e.getReason() == null) {
      return e.getFile() + ": permission denied";
    }
    if (failure instanceof NotDirectoryException e) {
      return e.getFile() + ": not a folder";
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
