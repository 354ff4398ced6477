package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.core.internal.Lists;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The seconds that a call took, and its answer. */
record Timing(double seconds, List<Double> answer) {
  /** The file in which another process leaves its result, as big-endian doubles. */
  static final String FILE = "result";

  static void write(Path file, double[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    Files.write(file, bytes.array());
  }

  /** Reads a result and deletes it, so that it cannot pass for the next one. */
  static List<Double> take(Path file) throws IOException {
    var values = ByteBuffer.wrap(Files.readAllBytes(file)).asDoubleBuffer();
    Files.delete(file);
    return Lists.computed(values.limit(), values::get);
  }

  String time() {
    if (seconds >= 1) {
      return Markdown.rounded(seconds) + " s";
    }
    return Markdown.rounded(seconds * 1e3) + " ms";
  }
}
