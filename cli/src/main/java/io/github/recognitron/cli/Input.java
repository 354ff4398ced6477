package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.Item;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One thing to recognise, not yet read.
 *
 * @param name what results call it
 */
record Input<I>(String name, Source<I> source) {
  @FunctionalInterface
  interface Source<I> {
    I read() throws IOException;
  }

  /** Returns an input that stands for a file or row that could not be read. */
  static <I> Input<I> failed(String name, IOException problem) {
    return new Input<>(
        name,
        () -> {
          throw problem;
        });
  }

  /** Returns a whole file as an input. */
  static <I> Input<I> of(Path file, Folders.Loader<I> loader) {
    return new Input<>(file.toString(), () -> loader.load(file));
  }

  /** Returns the rows of a table as inputs. */
  static <I> List<Input<I>> of(List<Item<I>> rows) {
    return rows.stream().map(row -> new Input<>(row.name(), row::input)).toList();
  }

  /** Returns the inputs in each file. A file that cannot be read stands as one failed input. */
  static <I> List<Input<I>> in(List<Path> files, Folders.Loader<List<Input<I>>> reader, Job job) {
    List<Source<List<Input<I>>>> read =
        attemptEach(files.stream().map(file -> of(file, reader)).toList(), found -> found, job);
    List<Input<I>> inputs = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      try {
        inputs.addAll(read.get(i).read());
      } catch (IOException e) {
        inputs.add(failed(files.get(i).toString(), e));
      }
    }
    return inputs;
  }

  /** Reads and works on inputs in parallel, and returns each one's {@link #attempt}. */
  static <I, R> List<Source<R>> attemptEach(List<Input<I>> inputs, Function<I, R> work, Job job) {
    List<Source<R>> results =
        new ArrayList<>(job.map(inputs.size(), i -> inputs.get(i).attempt(work)));
    for (int i = 0; i < inputs.size(); i++) {
      // Memory may have run out for the sake of another input, so this one gets a turn alone.
      if (inputs.size() > 1
          && results.get(i) instanceof Failure<R> failure
          && failure.problem() instanceof OutOfMemoryError) {
        results.set(i, inputs.get(i).attempt(work));
      }
    }
    return results;
  }

  /** Does the work now, and returns what gives its result or throws its problem. */
  <R> Source<R> attempt(Function<I, R> work) {
    try {
      return done(work.apply(source.read()));
    } catch (IOException | IllegalArgumentException | UncheckedIOException | OutOfMemoryError e) {
      return new Failure<>(e);
    }
  }

  /** Returns the end of an attempt that succeeded. */
  static <R> Source<R> done(R result) {
    return () -> result;
  }

  /** The end of an attempt that failed. */
  record Failure<R>(Throwable problem) implements Source<R> {
    @Override
    public R read() throws IOException {
      throw new IOException(Problems.describe(problem), problem);
    }
  }
}
