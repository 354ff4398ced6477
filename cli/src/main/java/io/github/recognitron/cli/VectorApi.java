package io.github.recognitron.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Turns the Vector API on for work that repays it. That must be done before any kernel is used,
 * which loading a model does.
 */
final class VectorApi {
  /** Below this many bytes of input, compiling vector code takes longer than it saves. */
  static final long SMALL_BYTES = 256 << 10;

  /** A compressed image holds more work than its size suggests, and sound holds less. */
  private static final Map<String, Double> WEIGHTS =
      Map.of("png", 10.0, "jpg", 10.0, "jpeg", 10.0, "wav", 0.25);

  private VectorApi() {}

  static void loadFor(List<Path> inputs) {
    if (!isSmall(inputs)) {
      load();
    }
  }

  static boolean isSmall(List<Path> inputs) {
    Deque<File> waiting = new ArrayDeque<>();
    inputs.forEach(input -> waiting.add(input.toFile()));
    double bytes = 0;
    while (!waiting.isEmpty() && bytes < SMALL_BYTES) {
      File file = waiting.pop();
      File[] entries = file.listFiles();
      if (entries != null) {
        waiting.addAll(List.of(entries));
        bytes += 1024; // So that links that lead in a circle come to an end.
      } else if (file.isFile()) {
        bytes += (double) file.length() * weight(file);
      } else if (file.exists()) {
        return false; // A pipe may hold any amount.
      }
    }
    return bytes < SMALL_BYTES;
  }

  private static double weight(File file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    return WEIGHTS.getOrDefault(name.substring(name.lastIndexOf('.') + 1), 1.0);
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
