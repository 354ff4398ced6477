package io.github.recognitron.recall.segments;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * The frames from {@code from} up to {@code to}, which all have one label.
 *
 * @param share the label's mean share of the evidence in those frames
 */
public record Span(long from, long to, int label, double share) {
  /** Joins frames into spans, and gives each when it ends. */
  public static final class Joiner implements FrameLabels {
    private final Consumer<Span> sink;
    private long from;
    private long to;
    private int label;
    private double sum;

    /** Starts at frame 0. */
    public Joiner(Consumer<Span> sink) {
      this.sink = sink;
    }

    @Override
    public void frame(int label, double share) {
      if (label != this.label) {
        finish();
      }
      this.label = label;
      sum += share;
      to++;
    }

    /** Returns the span that is under way, as far as it has come. */
    public Optional<Span> current() {
      return to == from
          ? Optional.empty()
          : Optional.of(new Span(from, to, label, sum / (double) (to - from)));
    }

    /** Ends the span that is under way. */
    public void finish() {
      current().ifPresent(sink);
      from = to;
      sum = 0;
    }
  }
}
