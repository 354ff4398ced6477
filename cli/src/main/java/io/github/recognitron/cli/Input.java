package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.io.Item;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One thing to recognise, not yet read.
 *
 * @param name what results call it
 */
record Input<I>(String name, Source<I> source) {
  /** So many inputs are in memory at once. */
  private static final int AT_ONCE = 64;

  private static final int ROWS_AT_ONCE = 2048;

  @FunctionalInterface
  interface Source<I> {
    I read() throws IOException;
  }

  @FunctionalInterface
  interface Printer<R> {
    void print(String name, R result) throws IOException;
  }

  /** Returns an input that stands for a file or row that could not be read. */
  static <I> Input<I> failed(String name, IOException problem) {
    return new Input<>(
        name,
        () -> {
          throw problem;
        });
  }

  /**
   * Reads and processes the inputs in parallel, and prints their results in order. One that is bad
   * is reported in its place. Returns whether there was none.
   */
  static <I, R> boolean process(
      List<Input<I>> inputs, Function<I, R> work, Request request, Printer<R> printer)
      throws IOException {
    return printAll(
        inputs,
        AT_ONCE,
        block -> request.job().map(block.size(), i -> block.get(i).attempt(work)),
        request,
        printer);
  }

  /** Does as {@link #process} does for inputs that are already in memory, in faster batches. */
  static <I, R> boolean processRows(
      List<Input<I>> rows, Recognizer<I, R> model, Request request, Printer<R> printer)
      throws IOException {
    return printAll(
        rows,
        ROWS_AT_ONCE,
        block -> attemptTogether(block, model, request.job()),
        request,
        printer);
  }

  private static <I, R> List<Source<R>> attemptTogether(
      List<Input<I>> rows, Recognizer<I, R> model, Job job) {
    try {
      List<I> values = new ArrayList<>();
      for (Input<I> row : rows) {
        values.add(row.source().read());
      }
      return model.recognizeAll(values, job).stream()
          .<Source<R>>map(result -> () -> result)
          .toList();
    } catch (IOException | IllegalArgumentException someRowIsBad) {
      return job.map(rows.size(), i -> rows.get(i).attempt(model::recognize));
    }
  }

  private static <I, R> boolean printAll(
      List<Input<I>> inputs,
      int atOnce,
      Function<List<Input<I>>, List<Source<R>>> attempts,
      Request request,
      Printer<R> printer)
      throws IOException {
    boolean allRead = true;
    Job.Step step = request.job().begin("recognising", inputs.size());
    for (int from = 0; from < inputs.size(); from += atOnce) {
      List<Input<I>> block = inputs.subList(from, Math.min(inputs.size(), from + atOnce));
      List<Source<R>> results = attempts.apply(block);
      for (int i = 0; i < block.size(); i++) {
        try {
          printer.print(block.get(i).name(), results.get(i).read());
        } catch (IOException e) {
          request.failure(block.get(i).name(), e);
          allRead = false;
        }
      }
      step.advance(block.size());
    }
    return allRead;
  }

  /** Returns the rows of a table as inputs. */
  static <I> List<Input<I>> of(List<Item<I>> rows) {
    return rows.stream().map(row -> new Input<>(row.name(), row::input)).toList();
  }

  /** Does the work now, and returns what gives its result or throws its problem. */
  <R> Source<R> attempt(Function<I, R> work) {
    try {
      R result = work.apply(source.read());
      return () -> result;
    } catch (IOException | IllegalArgumentException | UncheckedIOException e) {
      return () -> {
        throw new IOException(Problems.describe(e), e);
      };
    }
  }
}
