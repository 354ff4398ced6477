package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.Typicality;
import io.github.recognitron.classifiers.frames.FrameMisfit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.logs.LogFrames;
import io.github.recognitron.recall.segments.FrameStates;
import io.github.recognitron.recall.segments.OrderStage;
import io.github.recognitron.recall.segments.Segmenter;
import io.github.recognitron.recall.segments.Take;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Cuts sensor logs into timed activities, whether they last or are brief: a {@link Segmenter} over
 * {@link LogFrames}. A stretch that is like nothing taught has the label {@link #UNKNOWN}. A whole
 * log and a live feed of it give the same segments.
 */
public final class ActivityRecognizer implements Recognizer<SensorLog, List<ScoredSegment>> {
  /** The label of a stretch that is like nothing taught. Its probability is 0. */
  public static final String UNKNOWN = "unknown";

  /** The share of taught time that may be unknown. It is low, as a log is judged many times. */
  private static final double REFUSAL_RATE = 0.003;

  /** The frames that the order stage waits for. */
  static final int LAG = 25;

  /** A start or an end has no more frames than this, as what lasts is alike throughout. */
  private static final int EDGE = 4;

  private static final int MOST_COPIES = 6;
  private static final int ENOUGH_FRAMES = 40_000;

  private static final NetTrainer NET = NetTrainer.defaults().withUnits(64).withDropout(0.15);
  private static final SegmenterTrainer TRAINER =
      new SegmenterTrainer(
          3,
          NET.withPasses(12).withNoise(0.5),
          NET.withPasses(4).withNoise(0.5).withCommonScale(),
          List.of(-10, -4, 4),
          List.of(
              new OrderStage.Weights(0.6, 1e-3, 1.2, 0),
              new OrderStage.Weights(0.25, 1e-2, 1.2, 0),
              new OrderStage.Weights(0.25, 0.1, 2, 0),
              new OrderStage.Weights(0.1, 0.01, 1.2, 0)),
          LAG);

  private final List<String> labels;
  private final LogFormat format;
  private final LogFrames frames;
  private final Segmenter stages;
  private final FrameMisfit misfit;
  private final double refusalRate;

  private ActivityRecognizer(
      List<String> labels,
      LogFormat format,
      LogFrames frames,
      Segmenter stages,
      FrameMisfit misfit,
      double refusalRate) {
    Require.that(stages.order().labelCount() == labels.size(), "the stages have other labels");
    Typicality.checkRate(refusalRate);
    this.labels = labels;
    this.format = format;
    this.frames = frames;
    this.stages = stages;
    this.misfit = misfit;
    this.refusalRate = refusalRate;
  }

  static ActivityRecognizer train(List<SensorLog> logs, Job job) {
    Require.that(!logs.isEmpty(), "there are no logs to learn from");
    LogFormat format = LogFormat.of(logs);
    Require.that(format.rate() > 0, "the logs have no clock");
    LogFrames frames = LogFrames.fit(logs, format);
    int count = logs.size();
    List<LogFrames.Framed> recorded = job.map(count, i -> frames.of(logs.get(i), format.rate()));
    FrameStates states =
        FrameStates.of(
            IntStream.range(0, count)
                .boxed()
                .flatMap(i -> recorded.get(i).inFrames(logs.get(i).segments()).stream()),
            1);
    int total = recorded.stream().mapToInt(framed -> framed.patterns().size()).sum();
    List<Take> takes =
        job.map(
            count * Math.min(MOST_COPIES, (ENOUGH_FRAMES + total - 1) / total),
            i -> {
              SensorLog log = logs.get(i % count);
              Random random = new Random(new SplittableRandom(job.seed() + i).nextLong());
              double stretch = i < count ? 1 : Math.exp(0.1 * random.nextGaussian());
              LogFrames.Framed framed =
                  i < count
                      ? recorded.get(i)
                      : frames.of(frames.varied(log, random), format.rate() * stretch);
              int[] truth =
                  states.ofFrames(
                      framed.inFrames(log.segments()), framed.patterns().size(), 1, EDGE);
              return new Take(framed.patterns(), truth, i % count, stretch);
            });
    return new ActivityRecognizer(
        states.labels(),
        format,
        frames,
        TRAINER.train(ConstantCoordinate.OPERATOR, states, takes, job),
        TRAINER.misfit(takes, frames.summarySize()),
        REFUSAL_RATE);
  }

  @Override
  public List<String> labels() {
    return labels;
  }

  /** Returns segments that cover the log but for its pauses, in seconds from its first row. */
  @Override
  public List<ScoredSegment> recognize(SensorLog log) {
    List<ScoredSegment> segments = new ArrayList<>();
    ActivityFeed feed = bulkFeed(segments::add);
    log.replay(feed);
    feed.flush();
    return List.copyOf(segments);
  }

  /** Starts labelling a live feed. The listener hears each segment {@link #delay} after its end. */
  public ActivityFeed feed(Consumer<ScoredSegment> listener) {
    return new ActivityFeed(this, 1, listener);
  }

  /** Does the same for a feed that is already recorded: faster, but with a longer delay. */
  public ActivityFeed bulkFeed(Consumer<ScoredSegment> listener) {
    return new ActivityFeed(this, 256, listener);
  }

  /** Returns the most seconds of later readings that a live feed needs to settle an instant. */
  public double delay() {
    return (LogFrames.REACH + stages.context().ahead() + LAG + 2) * frames.hop() / format.rate();
  }

  /** Returns this recogniser calling about this share of taught activities' time unknown. */
  public ActivityRecognizer withRefusalRate(double share) {
    return new ActivityRecognizer(labels, format, frames, stages, misfit, share);
  }

  /** Returns how the logs that taught it were read, and their rate. */
  public LogFormat format() {
    return format;
  }

  /** Returns the frame, context and order stages. */
  public Segmenter stages() {
    return stages;
  }

  /** Returns the pattern of each frame, for the first of the {@link #stages}. */
  public List<float[]> encode(SensorLog log) {
    return frames.of(log, format.rate()).patterns();
  }

  LogFrames frames() {
    return frames;
  }

  FrameMisfit.Watch watch() {
    return misfit.start(refusalRate);
  }

  @Override
  public String partName() {
    return "activities";
  }

  @Override
  public void save(PartWriter out) {
    frames.save(out.writeList(labels).write(format));
    stages.save(out);
    misfit.save(out);
    out.writeDouble(refusalRate);
  }

  static ActivityRecognizer read(PartReader in) {
    return new ActivityRecognizer(
        in.readList(String.class),
        in.read(LogFormat.class),
        LogFrames.read(in),
        Segmenter.read(in),
        FrameMisfit.read(in),
        in.readDouble());
  }
}
