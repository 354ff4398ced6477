package io.github.recognitron.sdk;

import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the stream recogniser's cost at every frame into one event for each occurrence. Each dip in
 * the cost is a candidate, the recogniser confirms or refuses it, and of confirmed candidates that
 * overlap, the best is reported.
 */
final class EventFinder {
  /** Candidates are one occurrence when they share more than this part of the shorter. */
  private static final double OVERLAP = 0.3;

  /** What the recogniser made of a candidate. */
  record Confirmation(String label, double score) {}

  /** Judges the frames from {@code start} up to {@code end}, which are still within reach. */
  @FunctionalInterface
  interface Judge {
    Optional<Confirmation> confirm(long start, long end, double cost);
  }

  /**
   * @param settle the frames for which a dip must stay the lowest before it is judged
   * @param patience the frames after its end for which a confirmed candidate waits for a better one
   */
  record Timing(double framesPerUnit, int settle, int patience) {}

  private final StreamRecognizer matcher;
  private final Judge judge;
  private final Timing timing;
  private final Spotter.Listener listener;
  private long frames;
  private double lastCost;
  private double dipCost;
  private long dipStart;
  private long dipEnd;
  private @Nullable Confirmation waiting;
  private double waitingCost;
  private long waitingStart;
  private long waitingEnd;
  private long reportedStart;
  private long reportedEnd;

  EventFinder(StreamRecognizer matcher, Judge judge, Timing timing, Spotter.Listener listener) {
    this.matcher = matcher;
    this.judge = judge;
    this.timing = timing;
    this.listener = listener;
    reset();
  }

  /** Returns the number of frames taken so far. */
  long frames() {
    return frames;
  }

  void step(float[] features) {
    matcher.step(features);
    frames++;
    int best = 0;
    double cost = Double.POSITIVE_INFINITY;
    for (int template = 0; template < matcher.size(); template++) {
      double own = matcher.meanCost(template);
      if (own < cost) {
        cost = own;
        best = template;
      }
    }
    listener.frame((double) frames / timing.framesPerUnit(), Math.exp(-cost));
    if (cost < lastCost && cost < dipCost) {
      dipCost = cost;
      dipStart = frames - matcher.duration(best);
      dipEnd = frames;
    }
    lastCost = cost;
    if (frames - dipEnd >= timing.settle()) {
      judgeDip();
    }
    // A better match of the same sound that is still under way is worth waiting for.
    if (frames - waitingEnd >= timing.patience()
        && !(dipCost < waitingCost && overlapsDip(waitingStart, waitingEnd))) {
      report();
    }
  }

  private void judgeDip() {
    double cost = dipCost;
    dipCost = Double.POSITIVE_INFINITY;
    if (cost == Double.POSITIVE_INFINITY || overlapsDip(reportedStart, reportedEnd)) {
      return;
    }
    Confirmation found = judge.confirm(dipStart, dipEnd, cost).orElse(null);
    if (found == null) {
      return;
    }
    if (!overlapsDip(waitingStart, waitingEnd)) {
      report();
    }
    if (waiting == null || found.score() > waiting.score()) {
      waiting = found;
      waitingCost = cost;
      waitingStart = dipStart;
      waitingEnd = dipEnd;
    }
  }

  private boolean overlapsDip(long start, long end) {
    long shared = Math.min(end, dipEnd) - Math.max(start, dipStart);
    return (double) shared > OVERLAP * (double) Math.min(end - start, dipEnd - dipStart);
  }

  private void report() {
    Confirmation found = waiting;
    if (found != null) {
      waiting = null;
      reportedStart = waitingStart;
      reportedEnd = waitingEnd;
      double unit = timing.framesPerUnit();
      listener.event(
          new Event(
              (double) waitingStart / unit,
              (double) waitingEnd / unit,
              found.label(),
              found.score()));
    }
  }

  void flush() {
    judgeDip();
    report();
  }

  void reset() {
    matcher.reset();
    frames = 0;
    lastCost = Double.POSITIVE_INFINITY;
    dipCost = Double.POSITIVE_INFINITY;
    dipEnd = 0;
    waiting = null;
    waitingEnd = 0;
    reportedStart = 0;
    reportedEnd = 0;
  }
}
