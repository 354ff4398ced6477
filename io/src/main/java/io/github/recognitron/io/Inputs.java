package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.recognitron.core.internal.Bytes;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Opens files and pipes. */
final class Inputs {

  private Inputs() {}

  /** Opens a file or a pipe. The stream supports {@code mark}. */
  static BufferedInputStream open(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString(), null, "no such file");
    }
    if (Files.isDirectory(file)) {
      throw Faults.problem(file, "this is a folder, not a file");
    }
    if (!Files.isReadable(file)) {
      throw new AccessDeniedException(file.toString(), null, "no permission to read it");
    }
    // A channel's stream seeks to learn what is available, which a pipe forbids.
    return new BufferedInputStream(
        Files.isRegularFile(file)
            ? Files.newInputStream(file)
            : new FileInputStream(file.toFile()));
  }

  /** Returns the first bytes, a character each, and leaves them to be read again. */
  static String peek(BufferedInputStream in, int count) throws IOException {
    in.mark(count);
    byte[] bytes = Bytes.read(in, count);
    in.reset();
    return new String(bytes, ISO_8859_1);
  }

  /** Stops long reading once the thread is interrupted. */
  static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the reading was cancelled");
    }
  }
}
