package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * Works through many inputs in parallel, and prints their results in order. One that is bad is
 * reported in its place.
 *
 * @param step what progress lines call the work
 */
record Batch<I, R>(String step, List<Input<I>> inputs, Request request, Printer<R> printer) {
  /** So many inputs are in memory at once. */
  private static final int AT_ONCE = 64;

  @FunctionalInterface
  interface Printer<R> {
    void print(String name, R result) throws IOException;
  }

  /** Reads and works on each input alone, and returns whether none was bad. */
  boolean each(Function<I, R> work) throws IOException {
    return inBlocks(AT_ONCE, block -> Input.attemptEach(block, work, request.job()));
  }

  /** Does the same for inputs that are small once read, which are faster recognised together. */
  boolean together(Recognizer<I, ? extends R> model, int atOnce) throws IOException {
    return inBlocks(atOnce, block -> attemptTogether(block, model));
  }

  private List<Input.Source<R>> attemptTogether(
      List<Input<I>> block, Recognizer<I, ? extends R> model) {
    Job job = request.job();
    List<Input.Source<I>> read = Input.attemptEach(block, input -> input, job);
    try {
      List<I> values = new ArrayList<>();
      for (Input.Source<I> source : read) {
        if (!(source instanceof Input.Failure)) {
          values.add(source.read());
        }
      }
      Iterator<? extends R> results = model.recognizeAll(values, job).iterator();
      List<Input.Source<R>> placed = new ArrayList<>();
      for (Input.Source<I> source : read) {
        placed.add(
            source instanceof Input.Failure<I> failure
                ? new Input.Failure<>(failure.problem())
                : Input.done(results.next()));
      }
      return placed;
    } catch (IOException | IllegalArgumentException | OutOfMemoryError someInputIsBad) {
      return Input.attemptEach(
          Lists.computed(block.size(), i -> new Input<>(block.get(i).name(), read.get(i))),
          model::recognize,
          job);
    }
  }

  private boolean inBlocks(int atOnce, Function<List<Input<I>>, List<Input.Source<R>>> attempts)
      throws IOException {
    boolean allRead = true;
    Job.Step progress = request.job().begin(step, inputs.size());
    for (int from = 0; from < inputs.size(); from += atOnce) {
      List<Input<I>> block = inputs.subList(from, Math.min(inputs.size(), from + atOnce));
      List<Input.Source<R>> results = attempts.apply(block);
      for (int i = 0; i < block.size(); i++) {
        try {
          printer.print(block.get(i).name(), results.get(i).read());
        } catch (IOException e) {
          request.failure(block.get(i).name(), e);
          allRead = false;
        }
      }
      progress.advance(block.size());
    }
    return allRead;
  }
}
