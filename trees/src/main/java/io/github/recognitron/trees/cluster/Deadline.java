package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Job;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Tells a search's threads when their time is up, and passes on the job's cancellation. */
final class Deadline implements BooleanSupplier {
  private final long start = System.nanoTime();
  private final long nanos;
  private final Job job;
  private volatile boolean passed;

  Deadline(@Nullable Duration limit, Job job) {
    this.nanos = limit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(limit);
    this.job = job;
  }

  @Override
  public boolean getAsBoolean() {
    job.checkCancelled();
    if (System.nanoTime() - start >= nanos) {
      passed = true;
    }
    return passed;
  }

  /** Returns whether any thread was told to stop. */
  boolean hasPassed() {
    return passed;
  }
}
