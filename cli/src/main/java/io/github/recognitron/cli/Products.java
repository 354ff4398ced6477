package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.codec.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The text files that a command writes beside its printed result. */
final class Products {
  private Products() {}

  @FunctionalInterface
  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /**
   * Fails before the work, if a file cannot be written or would replace an input or another one.
   */
  static void check(List<Path> inputs, @Nullable Path... products) throws IOException {
    Set<Path> taken = new HashSet<>();
    for (Path input : inputs) {
      taken.add(identity(input));
    }
    for (Path product : products) {
      if (product != null) {
        AtomicFile.checkWritable(product);
        if (!taken.add(identity(product))) {
          throw new IOException(
              "cannot write " + product + ": this command already uses that file");
        }
      }
    }
  }

  private static Path identity(Path file) throws IOException {
    return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath().normalize();
  }

  /** Writes the file in UTF-8, whole or not at all, if one was asked for. */
  static void write(@Nullable Path file, Content content) throws IOException {
    if (file != null) {
      AtomicFile.write(
          file,
          bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            content.writeTo(out);
            out.flush();
          });
    }
  }
}
