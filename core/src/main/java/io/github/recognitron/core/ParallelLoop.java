package io.github.recognitron.core;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose indexes are claimed one at a time by the caller and by helpers. The caller waits
 * only for tasks that have started, so a busy executor or a nested loop cannot deadlock it.
 */
final class ParallelLoop {
  private final int count;
  private volatile IntConsumer task;
  private int next;
  private int running;
  private int failedIndex = Integer.MAX_VALUE;
  private @Nullable Throwable failure;

  private ParallelLoop(int count, IntConsumer task) {
    this.count = count;
    this.task = task;
  }

  static void run(int count, IntConsumer task, Executor executor, int threads) {
    ParallelLoop loop = new ParallelLoop(count, task);
    try {
      for (int helpers = Math.min(threads, count) - 1; helpers > 0; helpers--) {
        executor.execute(loop::work);
      }
    } catch (RejectedExecutionException e) {
      // A full executor only means fewer helpers: the caller does what is left.
    }
    loop.work();
    loop.finish();
  }

  private void work() {
    for (int index = claim(); index >= 0; index = claim()) {
      try {
        task.accept(index);
      } catch (RuntimeException | Error e) {
        fail(index, e);
      } finally {
        release();
      }
    }
  }

  private synchronized int claim() {
    if (next >= count || failure != null) {
      return -1;
    }
    running++;
    return next++;
  }

  private synchronized void release() {
    running--;
    notifyAll();
  }

  /** Keeps the earliest failure, which is the one that a single thread would have met. */
  private synchronized void fail(int index, Throwable cause) {
    if (index < failedIndex) {
      failedIndex = index;
      failure = cause;
    }
  }

  private synchronized void finish() {
    try {
      while (running > 0) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the work was cancelled");
    }
    // A helper that is still queued must not keep the task's data alive.
    task = index -> {};
    if (failure instanceof RuntimeException e) {
      throw e;
    }
    if (failure instanceof Error e) {
      throw e;
    }
  }
}
