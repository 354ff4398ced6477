package io.github.recognitron.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps small jobs on the plain kernels, since vector code is slow until it has been compiled. A
 * job is small if its inputs are. This must be settled before any kernel is used, which loading a
 * model does.
 */
enum KernelRule {
  LEARNING(6 << 20),
  RECOGNISING(16 << 20);

  /** The bytes of input from which compiling vector code takes less time than it saves. */
  private final long large;

  KernelRule(long large) {
    this.large = large;
  }

  void apply(List<Path> inputs) {
    if (isSmall(inputs)) {
      System.getProperties().putIfAbsent("recognitron.kernels", "plain");
    }
  }

  /** A stream is not small, as it may hold any amount. */
  boolean isSmall(List<Path> inputs) {
    long bytes = 0;
    for (Path input : inputs) {
      try (Stream<Path> walk = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
        for (Iterator<Path> files = walk.iterator(); files.hasNext() && bytes < large; ) {
          Path file = files.next();
          bytes +=
              Files.isRegularFile(file) ? Files.size(file) : Files.isDirectory(file) ? 0 : large;
        }
      } catch (IOException | UncheckedIOException e) {
        // Its reader will say what is wrong with it.
      }
    }
    return bytes < large;
  }
}
