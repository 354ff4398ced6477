package io.github.recognitron.recall.machine;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the many matches that one occurrence causes in a stream into one: of those that overlap,
 * the best. Times are counted in frames of any kind. Not safe to share between threads.
 */
public final class OccurrencePicker {
  /** Matches are one occurrence when they share more than this part of the shorter. */
  private static final double OVERLAP = 0.3;

  /** A match of the frames from {@code start} up to {@code end}. A higher score is better. */
  public record Occurrence(long start, long end, int category, double score) {
    private boolean overlaps(long from, long to) {
      long shared = Math.min(end, to) - Math.max(start, from);
      return (double) shared > OVERLAP * (double) Math.min(end - start, to - from);
    }
  }

  private final int patience;
  private final Consumer<Occurrence> sink;
  private final Deque<Occurrence> waiting = new ArrayDeque<>();
  private @Nullable Occurrence reported;

  /**
   * Starts a stream.
   *
   * @param patience the frames after its end for which a match waits for a better one
   */
  public OccurrencePicker(int patience, Consumer<Occurrence> sink) {
    Require.that(patience >= 0, "the patience cannot be %d frames", patience);
    this.patience = patience;
    this.sink = sink;
  }

  /** Takes a match that is good enough to report. Matches come in the order of their ends. */
  public void offer(long start, long end, int category, double score) {
    if (reported != null && reported.overlaps(start, end)) {
      return;
    }
    for (Occurrence rival : waiting) {
      if (rival.overlaps(start, end) && rival.score() >= score) {
        return;
      }
    }
    waiting.removeIf(rival -> rival.overlaps(start, end));
    waiting.add(new Occurrence(start, end, category, score));
  }

  /** Hears that every match that ends by this frame has been offered, and reports what is due. */
  public void advance(long frame) {
    while (!waiting.isEmpty() && frame - waiting.element().end() >= patience) {
      report();
    }
  }

  /** Ends the stream: reports what is still waiting, then starts again. */
  public void flush() {
    while (!waiting.isEmpty()) {
      report();
    }
    reset();
  }

  /** Forgets the stream so far. */
  public void reset() {
    waiting.clear();
    reported = null;
  }

  private void report() {
    Occurrence due = waiting.remove();
    reported = due;
    sink.accept(due);
  }
}
