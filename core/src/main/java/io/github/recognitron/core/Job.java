package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How to run long work: its seed, its threads, who hears of its progress, and when to give up.
 *
 * <p>The number of threads never changes a result. Work stops with a {@link CancellationException}
 * soon after the cancellation test turns true or the calling thread is interrupted.
 */
public final class Job {
  private final long seed;
  private final Executor executor;
  private final int threads;
  private final Progress progress;
  private final BooleanSupplier cancelled;

  private Job(
      long seed, Executor executor, int threads, Progress progress, BooleanSupplier cancelled) {
    Require.that(threads > 0, "the number of threads must be positive, not %d", threads);
    this.seed = seed;
    this.executor = executor;
    this.threads = threads;
    this.progress = progress;
    this.cancelled = cancelled;
  }

  /** Returns a silent job with seed 0 that uses every processor, through the common pool. */
  public static Job defaults() {
    int processors = Runtime.getRuntime().availableProcessors();
    return new Job(0, ForkJoinPool.commonPool(), processors, (step, done, all) -> {}, () -> false);
  }

  /** Returns this job with another seed. */
  public Job withSeed(long seed) {
    return new Job(seed, executor, threads, progress, cancelled);
  }

  /** Returns this job on at most so many threads, the caller's among them. */
  public Job withThreads(int threads) {
    return new Job(seed, executor, threads, progress, cancelled);
  }

  /** Returns this job taking its extra threads from the executor. */
  public Job withExecutor(Executor executor) {
    return new Job(seed, executor, threads, progress, cancelled);
  }

  /** Returns this job reporting to the listener. */
  public Job withProgress(Progress progress) {
    return new Job(seed, executor, threads, progress, cancelled);
  }

  /** Returns this job stopping once the test, which any of its threads may call, is true. */
  public Job withCancellation(BooleanSupplier cancelled) {
    return new Job(seed, executor, threads, progress, cancelled);
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns the most threads that it runs on. */
  public int threads() {
    return threads;
  }

  /** Throws {@link CancellationException} if the work should stop. */
  public void checkCancelled() {
    if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the work was cancelled");
    }
  }

  /** Announces a step of {@code total} units of work. */
  public Step begin(String name, long total) {
    Step step = new Step(name, total);
    step.advance(0);
    return step;
  }

  /** Runs the task for each index below {@code count}, in parallel. Calls may be nested. */
  public void forEach(int count, IntConsumer task) {
    ParallelLoop.run(
        count,
        index -> {
          checkCancelled();
          task.accept(index);
        },
        executor,
        threads);
  }

  /** Runs the task as {@link #forEach} does, and returns the results in order. */
  public <T> List<T> map(int count, IntFunction<? extends T> task) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    forEach(count, index -> results.set(index, task.apply(index)));
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }

  /** Maps consecutive blocks of the items in parallel, and joins the results in order. */
  public <T, R> List<R> mapBlocks(List<T> items, int blockSize, Function<List<T>, List<R>> task) {
    int size = items.size();
    List<List<R>> blocks =
        map(
            (size + blockSize - 1) / blockSize,
            b -> task.apply(items.subList(b * blockSize, Math.min(size, (b + 1) * blockSize))));
    List<R> joined = new ArrayList<>(size);
    blocks.forEach(joined::addAll);
    return Collections.unmodifiableList(joined);
  }

  /** Hears how far each step of long work has come. Calls for one step never overlap. */
  @FunctionalInterface
  public interface Progress {
    /** Reports that {@code done} of the step's {@code total} units are finished. */
    void update(String step, long done, long total);
  }

  /** One step of long work. */
  public final class Step {
    private final String name;
    private final long total;
    private long done;

    private Step(String name, long total) {
      this.name = name;
      this.total = total;
    }

    /** Reports finished units from any thread, and stops the work if it was cancelled. */
    public synchronized void advance(long units) {
      checkCancelled();
      done = Math.min(total, done + units);
      progress.update(name, done, total);
    }

    /** Returns a job for work of one step, whose progress counts as so many units of this one. */
    public Job share(long units) {
      AtomicLong counted = new AtomicLong();
      return withProgress(
          (inner, finished, all) -> {
            long reached = all == 0 ? units : units * finished / all;
            advance(reached - counted.getAndSet(reached));
          });
    }
  }
}
