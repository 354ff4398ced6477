package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.codec.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The files that a command writes beside its printed result. */
final class Products {
  private Products() {}

  @FunctionalInterface
  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /**
   * Fails before the work, if a file cannot be written or would replace an input or another one.
   */
  static void check(List<Path> inputs, List<Path> products) throws IOException {
    Set<Path> taken = new HashSet<>();
    for (Path input : inputs) {
      taken.add(identity(input));
    }
    for (Path product : products) {
      AtomicFile.checkWritable(product);
      if (!taken.add(identity(product))) {
        throw new IOException("cannot write " + product + ": this command already uses that file");
      }
    }
  }

  /** Returns what is equal for every path to one file. */
  static Path identity(Path file) throws IOException {
    return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath().normalize();
  }

  /** Returns a file's name without its extension. */
  static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** Returns the file in a folder that is named after an input. The folder need not exist yet. */
  static Path named(Path folder, Path input, String extension) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    return folder.resolve(stem(input) + extension);
  }

  /** Writes the file in UTF-8, whole or not at all. */
  static void write(Path file, Content content) throws IOException {
    AtomicFile.write(
        file,
        bytes -> {
          Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
          content.writeTo(out);
          out.flush();
        });
  }

  /** Writes the file that an option names, if it was given. */
  static void write(Optional<Path> file, Content content) throws IOException {
    if (file.isPresent()) {
      write(file.get(), content);
    }
  }
}
