package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.frames.FrameMisfit;
import io.github.recognitron.core.time.Readings;
import io.github.recognitron.core.time.Resampler;
import io.github.recognitron.operators.logs.LogFrames;
import io.github.recognitron.recall.segments.Segmenter;
import io.github.recognitron.recall.segments.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Labels readings as they arrive, at any rate and with any rows lost, in constant memory. Times
 * count in seconds from the first reading. For one thread at a time.
 */
public final class ActivityFeed implements Readings {
  private static final int STRANGE = -1;

  private final ActivityRecognizer model;
  private final int batch;
  private final Consumer<ScoredSegment> listener;
  private final Resampler resampler;
  private @Nullable Stretch stretch;

  /** Frames are recalled {@code batch} at a time, which changes the delay but not the result. */
  @SuppressWarnings("NullAway") // The sink is not called before construction ends.
  ActivityFeed(ActivityRecognizer model, int batch, Consumer<ScoredSegment> listener) {
    this.model = model;
    this.batch = batch;
    this.listener = listener;
    resampler =
        new Resampler(
            model.frames().channels(),
            model.format().rate(),
            new Resampler.Sink() {
              @Override
              public void frame(double seconds, long row, double[] values) {
                if (stretch == null) {
                  stretch = new Stretch(seconds);
                }
                stretch.accept(values);
              }

              @Override
              public void pause() {
                endStretch();
              }
            });
  }

  @Override
  public void accept(double seconds, double... values) {
    resampler.accept(seconds, values);
  }

  /** Returns the segment that is under way, as far as it is settled. */
  public Optional<ScoredSegment> current() {
    return stretch == null ? Optional.empty() : stretch.spans.current().map(stretch::segment);
  }

  /** Ends the feed: reports the segments that are still pending, then starts again from time 0. */
  public void flush() {
    endStretch();
    resampler.reset();
  }

  private void endStretch() {
    Stretch ended = stretch;
    stretch = null;
    if (ended != null) {
      ended.finish();
    }
  }

  /** The samples from one pause to the next. */
  private final class Stretch {
    private final double start;
    private final List<float[]> waiting = new ArrayList<>();
    private final FrameMisfit.Watch watch = model.watch();
    private final Span.Joiner spans = new Span.Joiner(span -> listener.accept(segment(span)));
    private final Segmenter.Run run =
        model
            .stages()
            .start(
                ActivityRecognizer.LAG,
                (label, share) -> spans.frame(watch.nextMisfits(label) ? STRANGE : label, share));
    private final LogFrames.Cutter cutter = model.frames().start(waiting::add);
    private long samples;

    Stretch(double start) {
      this.start = start;
    }

    void accept(double[] values) {
      samples++;
      cutter.accept(values);
      if (waiting.size() >= batch) {
        recall();
      }
    }

    private void recall() {
      waiting.forEach(watch::accept);
      run.accept(waiting);
      waiting.clear();
    }

    void finish() {
      cutter.finish();
      recall();
      run.finish();
      spans.finish();
    }

    ScoredSegment segment(Span span) {
      boolean known = span.label() != STRANGE;
      return new ScoredSegment(
          seconds(span.from()),
          seconds(span.to()),
          known ? model.labels().get(span.label()) : ActivityRecognizer.UNKNOWN,
          known ? model.stages().odds().probability(span) : 0);
    }

    private double seconds(long frame) {
      return start
          + (double) Math.min(samples, frame * model.frames().hop()) / model.format().rate();
    }
  }
}
