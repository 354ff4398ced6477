package io.github.recognitron.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/**
 * Turns the Vector API on for work that repays it. That must be done before any kernel is used,
 * which loading a model does.
 */
final class VectorApi {
  /** Below this many bytes of input, compiling vector code takes longer than it saves. */
  static final long SMALL_BYTES = 256 << 10;

  /** About so many bytes of pixels come from a byte of a compressed image. */
  private static final int IMAGE_RATIO = 10;

  private VectorApi() {}

  static void loadFor(List<Path> inputs) {
    if (!isSmall(inputs)) {
      load();
    }
  }

  static boolean isSmall(List<Path> inputs) {
    Deque<File> waiting = new ArrayDeque<>();
    inputs.forEach(input -> waiting.add(input.toFile()));
    long bytes = 0;
    while (!waiting.isEmpty() && bytes < SMALL_BYTES) {
      File file = waiting.pop();
      File[] entries = file.listFiles();
      if (entries != null) {
        waiting.addAll(List.of(entries));
        bytes += 1024; // So that links that lead in a circle come to an end.
      } else if (file.isFile()) {
        bytes += file.length() * (isCompressedImage(file) ? IMAGE_RATIO : 1);
      } else if (file.exists()) {
        return false; // A pipe may hold any amount.
      }
    }
    return bytes < SMALL_BYTES;
  }

  private static boolean isCompressedImage(File file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    return name.endsWith(".png") || name.endsWith(".jpg") || name.endsWith(".jpeg");
  }

  /**
   * Loads the module as the JVM loads one for an agent; the manifest exports the means. Unlike
   * {@code --add-modules}, this prints no warning and can wait until the job is known.
   */
  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException e) {
      // The plain kernels do the same work, and --version tells which are in use.
    }
  }
}
