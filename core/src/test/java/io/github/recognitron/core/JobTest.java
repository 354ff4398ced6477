package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class JobTest {
  @Test
  void nestedLoopsFinishOnAnExecutorThatNeverRunsAnything() {
    Job job = Job.defaults().withThreads(4).withExecutor(task -> {});

    List<Integer> sizes = job.map(4, i -> job.map(i, j -> j).size());

    assertThat(sizes).containsExactly(0, 1, 2, 3);
  }

  @Test
  void usesTheCallersExecutor() {
    CountDownLatch bothStarted = new CountDownLatch(2);
    Job job = Job.defaults().withThreads(2).withExecutor(task -> new Thread(task, "lent").start());

    List<String> threads =
        job.map(
            2,
            i -> {
              bothStarted.countDown();
              while (bothStarted.getCount() > 0) {
                Thread.onSpinWait();
              }
              return Thread.currentThread().getName();
            });

    assertThat(threads).containsExactlyInAnyOrder("lent", Thread.currentThread().getName());
  }

  @Test
  void reportsTheEarliestFailure() {
    assertThatThrownBy(
            () -> Job.defaults().withThreads(8).forEach(999, i -> Require.that(i < 70, "at %d", i)))
        .hasMessage("at 70");
  }

  @Test
  void stopsWhenCancelled() {
    AtomicInteger done = new AtomicInteger();
    Job job = Job.defaults().withThreads(1).withCancellation(() -> done.get() == 3);

    assertThatThrownBy(() -> job.forEach(100, i -> done.incrementAndGet()))
        .isInstanceOf(CancellationException.class);
    assertThat(done).hasValue(3);
  }
}
