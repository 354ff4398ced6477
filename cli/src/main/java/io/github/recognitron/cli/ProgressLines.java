package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** Shows how far long work has come, in a line every few seconds. Quick work shows nothing. */
final class ProgressLines implements Job.Progress {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(2);
  private static final int LEAST_PERCENT = 5;

  private final PrintWriter err;
  private long lastShown = System.nanoTime();
  private String lastStep = "";
  private long lastPercent;

  ProgressLines(PrintWriter err) {
    this.err = err;
  }

  @Override
  public synchronized void update(String step, long done, long total) {
    long percent = 100 * done / Math.max(1, total);
    boolean news = !step.equals(lastStep) || percent >= lastPercent + LEAST_PERCENT;
    if (news && System.nanoTime() - lastShown >= PAUSE) {
      err.println(step + ": " + percent + "%");
      err.flush();
      lastShown = System.nanoTime();
      lastStep = step;
      lastPercent = percent;
    }
  }
}
