package io.github.recognitron.cli;

import java.io.File;
import java.util.List;
import java.util.Set;

/**
 * Where the launchers enter: turns the Vector API on if the job repays it, then runs {@link Main}.
 */
public final class Start {
  /** Below this many bytes of input, compiling vector code takes longer than it saves. */
  static final long SMALL_BYTES = 256 << 10;

  private static final Set<String> WITHOUT_KERNELS = Set.of("parse", "tree", "prosody");

  private Start() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) {
    if (!isSmall(List.of(args))) {
      loadVectorApi();
    }
    Main.main(args);
  }

  static boolean isSmall(List<String> args) {
    if (args.isEmpty()
        || args.contains("--help")
        || args.contains("-h")
        || WITHOUT_KERNELS.contains(args.get(0))) {
      return true;
    }
    // The first file is the model. A folder or a pipe may hold any amount.
    return args.get(0).equals("recognize")
        && args.stream()
                .skip(1)
                .map(File::new)
                .filter(File::exists)
                .skip(1)
                .mapToLong(input -> input.isFile() ? input.length() : SMALL_BYTES)
                .sum()
            < SMALL_BYTES;
  }

  /**
   * Loads the module as the JVM loads one for an agent; the manifest exports the means. Unlike
   * {@code --add-modules}, this prints no warning and can wait until the job is known.
   */
  private static void loadVectorApi() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException e) {
      // The plain kernels do the same work, and --version tells which are in use.
    }
  }
}
