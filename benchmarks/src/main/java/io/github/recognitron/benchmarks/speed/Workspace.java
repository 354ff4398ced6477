package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Recognizers;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Where a row finds its data, and leaves its input for a Python peer. */
record Workspace(Data data, Path scratch, String row) {
  /** Whether this run only tries the rows out. */
  static final boolean QUICK = Boolean.getBoolean("benchmarks.quick");

  static final Job ONE_THREAD = Job.defaults().withThreads(1);

  /** Returns a file of the checkout. */
  static String inCheckout(String name) {
    return Path.of(System.getProperty("benchmarks.home", "."), name).toString();
  }

  /** Returns the size of an input, which a quick run shrinks. */
  static int size(int full) {
    return QUICK ? Math.max(1, full / 10) : full;
  }

  static <T> List<T> shrunk(List<T> full) {
    return full.subList(0, size(full.size()));
  }

  Path folder() throws IOException {
    return Files.createDirectories(scratch.resolve(row));
  }

  Path modelFile(String name) {
    return scratch.resolve(name + ".model");
  }

  /** Loads a model, which the first row to ask for it trains. */
  <M extends Recognizer<?, ?>> M model(String name, Class<M> type, Supplier<M> training)
      throws IOException {
    if (!Files.exists(modelFile(name))) {
      training.get().save(modelFile(name));
    }
    return Recognizers.load(modelFile(name), type);
  }

  void share(String name, String text) throws IOException {
    Files.writeString(folder().resolve(name), text);
  }

  /** Writes each row as its length and then its values, big-endian. */
  void share(String name, List<float[]> rows) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(folder().resolve(name))))) {
      for (float[] values : rows) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
        bytes.asFloatBuffer().put(values);
        out.writeInt(values.length);
        out.write(bytes.array());
      }
    }
  }

  void share(String name, int... values) throws IOException {
    share(name, List.of(Vectors.narrow(IntStream.of(values).asDoubleStream().toArray())));
  }

  /** Writes both halves of a split, with the suffix after their names and labels as numbers. */
  void share(String suffix, Split<float[]> split) throws IOException {
    share("train" + suffix, split.train(), split.labels());
    share("test" + suffix, split.test(), split.labels());
  }

  private void share(String name, List<Example<float[]>> examples, List<String> labels)
      throws IOException {
    share(name, examples.stream().map(Example::input).toList());
    share(name + "-labels", examples.stream().mapToInt(e -> labels.indexOf(e.label())).toArray());
  }
}
