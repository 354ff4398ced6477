package io.github.recognitron.recall.machine;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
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

  /** In the order of their ends, so only the last few can overlap a new match. */
  private final List<Occurrence> waiting = new ArrayList<>();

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
    int first = waiting.size();
    while (first > 0 && waiting.get(first - 1).end() > start) {
      Occurrence rival = waiting.get(--first);
      if (rival.overlaps(start, end) && rival.score() >= score) {
        return;
      }
    }
    waiting.subList(first, waiting.size()).removeIf(rival -> rival.overlaps(start, end));
    waiting.add(new Occurrence(start, end, category, score));
  }

  /** Hears that every match that ends by this frame has been offered, and reports what is due. */
  public void advance(long frame) {
    while (!waiting.isEmpty() && frame - waiting.get(0).end() >= patience) {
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
    Occurrence due = waiting.remove(0);
    reported = due;
    sink.accept(due);
  }
}
