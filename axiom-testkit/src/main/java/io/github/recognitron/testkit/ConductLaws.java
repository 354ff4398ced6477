package io.github.recognitron.testkit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/**
 * What the axioms take for granted, and Java does not: that a part is a function.
 *
 * @param part its name, such as T
 * @param <R> the type of its results
 */
record ConductLaws<P, R>(
    String part,
    Values<P> patterns,
    Values<R> results,
    Function<P, R> single,
    Function<List<P>, List<R>> batch,
    List<P> samples) {
  static final String THREADS = " may be shared between threads";
  private static final int CALLERS = 4;

  /** Long enough for threads to interrupt each other, even on one processor. */
  private static final Duration CONTENTION = Duration.ofMillis(40);

  List<Law> laws() {
    // The watch starts now, as patterns that cannot be copied are shared with the other laws.
    List<P> given = patterns.copies(samples);
    List<Runnable> watches = given.stream().map(p -> patterns.watch(p, "φ was changed")).toList();
    return List.of(
        new Law(part + " leaves its argument unchanged", () -> keepsArguments(given, watches)),
        new Law(part + " leaves its earlier results unchanged", this::keepsResults),
        new Law(part + THREADS, this::bearsThreads));
  }

  private void keepsArguments(List<P> given, List<Runnable> watches) {
    List<R> unusedSingly = given.stream().map(single).toList();
    watches.forEach(Runnable::run);
    List<R> unusedTogether = batch.apply(given);
    watches.forEach(Runnable::run);
  }

  private void keepsResults() {
    String complaint = "a later call, perhaps reusing an array, changed a result";
    List<Runnable> watches = new ArrayList<>();
    for (P pattern : patterns.copies(samples)) {
      watches.add(results.watch(single.apply(pattern), complaint));
      watches.get(Math.max(0, watches.size() - 2)).run();
    }
    List<P> reversed = new ArrayList<>(patterns.copies(samples));
    Collections.reverse(reversed);
    for (List<P> given : List.of(patterns.copies(samples), reversed)) {
      batch.apply(given).forEach(result -> watches.add(results.watch(result, complaint)));
    }
    watches.forEach(Runnable::run);
  }

  private void bearsThreads() {
    List<R> alone =
        patterns.copies(samples).stream().map(p -> results.copy(single.apply(p))).toList();
    CyclicBarrier start = new CyclicBarrier(CALLERS);
    List<Callable<Boolean>> callers = new ArrayList<>();
    for (int caller = 0; caller < CALLERS; caller++) {
      int first = caller;
      callers.add(
          () -> {
            start.await();
            contend(first, alone);
            return true;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(CALLERS);
    try {
      for (Future<Boolean> caller : threads.invokeAll(callers)) {
        caller.get();
      }
    } catch (ExecutionException e) {
      throw new AssertionError(
          e.getCause() instanceof AssertionError found
              ? found.getMessage()
              : "a thread met " + e.getCause(),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the check was interrupted", e);
    } finally {
      threads.shutdownNow();
    }
  }

  /** Each caller starts at another sample, and asks singly and in a batch by turns. */
  private void contend(int first, List<R> alone) {
    long began = System.nanoTime();
    for (int turn = 0; turn < 2 || System.nanoTime() - began < CONTENTION.toNanos(); turn++) {
      int i = (first + turn / 2) % samples.size();
      P pattern = patterns.copy(samples.get(i));
      R found = turn % 2 == 0 ? single.apply(pattern) : batch.apply(List.of(pattern)).get(0);
      if (!results.same(alone.get(i), found)) {
        throw Law.broken(
            "φ = %s gives %s alone, but %s beside other threads",
            patterns.describe(samples.get(i)),
            results.describe(alone.get(i)),
            results.describe(found));
      }
    }
  }
}
