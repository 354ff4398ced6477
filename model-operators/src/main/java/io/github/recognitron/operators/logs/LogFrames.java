package io.github.recognitron.operators.logs;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.Resampler;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.series.Gaps;
import io.github.recognitron.operators.series.SeriesScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * The activity recogniser's encoder. It cuts evenly sampled channels into blocks, and makes each
 * block a frame whose pattern describes the {@link #REACH} blocks on either side. Patterns end with
 * a constant 1, for {@link ConstantCoordinate}. Immutable.
 */
public final class LogFrames {
  /** The frames on either side that a pattern depends on. */
  public static final int REACH = BlockPattern.REACH;

  /** The briefest label should last about so many frames. */
  private static final int FRAMES_A_SEGMENT = 12;

  /** Frames are no longer than this, or than four samples, however long the labels last. */
  private static final double LONGEST_FRAME_SECONDS = 0.25;

  /** A wild reading counts as only so many spreads, and so soon fades from the running means. */
  private static final float WILDEST = 100;

  private final int[] axes;
  private final SeriesScale scale;
  private final int hop;

  private LogFrames(int[] axes, SeriesScale scale, int hop) {
    Require.that(hop > 0, "a frame cannot have %d samples", hop);
    this.axes = axes;
    this.scale = scale;
    this.hop = hop;
  }

  /** Learns the scale of each channel, and a length of frame that suits the labelled segments. */
  public static LogFrames fit(List<SensorLog> logs, LogFormat format) {
    int[] axes = Axes.of(format.channels());
    int channels = logs.get(0).channels();
    List<double[][]> signals =
        logs.stream()
            .map(
                log ->
                    Require.at(
                        log.name(), () -> signals(Gaps.filled(log.values(), channels), axes)))
            .toList();
    double briefest = briefest(logs, format.rate());
    double longest = Math.max(4, LONGEST_FRAME_SECONDS * format.rate());
    long hop = Math.round(Math.min(longest, briefest * format.rate() / FRAMES_A_SEGMENT));
    return new LogFrames(axes, SeriesScale.of(signals), (int) Math.max(1, hop));
  }

  /** Returns the least median length of a label. A few rows with a slip of the pen have no say. */
  private static double briefest(List<SensorLog> logs, double rate) {
    List<double[]> lengths =
        logs.stream()
            .flatMap(log -> log.segments().stream())
            .collect(Collectors.groupingBy(Segment::label))
            .values()
            .stream()
            .map(alike -> alike.stream().mapToDouble(s -> s.end() - s.start()).toArray())
            .toList();
    Require.that(!lengths.isEmpty(), "no row has a label");
    return lengths.stream()
        .filter(own -> StatUtils.sum(own) * rate >= FRAMES_A_SEGMENT)
        .mapToDouble(new Median()::evaluate)
        .min()
        .orElse(0);
  }

  private static double[][] signals(double[][] channels, int[] axes) {
    double[][] signals = Arrays.copyOf(channels, channels.length + axes.length);
    for (int v = 0; v < axes.length; v++) {
      int c = axes[v];
      signals[channels.length + v] =
          IntStream.range(0, channels[0].length)
              .mapToDouble(t -> Axes.length(channels[c][t], channels[c + 1][t], channels[c + 2][t]))
              .toArray();
    }
    return signals;
  }

  /** Returns the number of channels. */
  public int channels() {
    return scale.channels() - axes.length;
  }

  /** Returns the samples in a frame. */
  public int hop() {
    return hop;
  }

  /** Returns how many of a pattern's first values sum up its frame's level and spectrum. */
  public int summarySize() {
    return scale.channels() * (1 + bands().count);
  }

  private Bands bands() {
    return new Bands(scale.channels(), channels(), hop);
  }

  /** Starts on a stretch of samples, and gives the pattern of each frame as soon as it can. */
  public Cutter start(Consumer<float[]> patterns) {
    return new Cutter(patterns);
  }

  /** Cuts one stretch of samples into frames, in constant memory. */
  public final class Cutter {
    private final Consumer<float[]> patterns;
    private final Bands bands = bands();
    private final BlockPattern pattern = new BlockPattern(bands);
    private final float[][] blocks = new float[2 * REACH + 1][];
    private final double[] signals = new double[scale.channels()];
    private final float[] sample = new float[scale.channels()];
    private long blockCount;
    private long given;

    private Cutter(Consumer<float[]> patterns) {
      this.patterns = patterns;
    }

    /** Takes the next sample of every channel. NaN repeats the sample before. */
    public void accept(double[] values) {
      Axes.withLengths(values, axes, signals);
      for (int s = 0; s < sample.length; s++) {
        if (!Double.isNaN(signals[s])) {
          sample[s] = Math.max(-WILDEST, Math.min(WILDEST, scale.apply(signals[s], s)));
        }
      }
      if (bands.add(sample) == hop) {
        endBlock();
      }
    }

    /** Ends the stretch. Its last frame may be short. */
    public void finish() {
      if (bands.hasSamples()) {
        endBlock();
      }
      while (given < blockCount) {
        give();
      }
    }

    private void endBlock() {
      blocks[(int) (blockCount++ % blocks.length)] = bands.endBlock();
      if (blockCount - given > REACH) {
        give();
      }
    }

    /** Past either end of the stretch, the block at that end stands in. */
    private void give() {
      long centre = given++;
      patterns.accept(
          pattern.of(
              offset ->
                  blocks[
                      (int)
                          (Math.max(0, Math.min(blockCount - 1, centre + offset))
                              % blocks.length)]));
    }
  }

  /** The patterns of a whole log, with the time of the middle of each frame. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Framed(List<float[]> patterns, double[] seconds) {
    /** Returns segments with their times counted in frames. */
    public List<Segment> inFrames(List<Segment> segments) {
      return segments.stream()
          .map(s -> new Segment(frame(s.start()), frame(s.end()), s.label()))
          .toList();
    }

    private int frame(double time) {
      int found = Arrays.binarySearch(seconds, time);
      return found >= 0 ? found : -found - 1;
    }
  }

  /** Returns the frames of a log, sampled at a rate. Each stretch between pauses is cut alone. */
  public Framed of(SensorLog log, double rate) {
    List<float[]> patterns = new ArrayList<>();
    DoubleStream.Builder times = DoubleStream.builder();
    var sink =
        new Resampler.Sink() {
          private Cutter cutter = start(patterns::add);

          @Override
          public void frame(double seconds, long row, double[] values) {
            if (!cutter.bands.hasSamples()) {
              times.add(seconds + (hop - 1) / (2 * rate));
            }
            cutter.accept(values);
          }

          @Override
          public void pause() {
            cutter.finish();
            cutter = start(patterns::add);
          }
        };
    log.replay(new Resampler(channels(), rate, sink));
    sink.pause();
    return new Framed(patterns, times.build().toArray());
  }

  /**
   * Returns a log as another wearer or device might have recorded it: with its vectors turned a
   * little, its swings larger or smaller, and perhaps rows lost. Its times stay as they are.
   */
  public SensorLog varied(SensorLog log, Random random) {
    return LogVariation.of(log, channels(), axes, hop, random);
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    scale.save(out.write(axes));
    out.writeInt(hop);
  }

  /** Reads what {@link #save} wrote. */
  public static LogFrames read(PartReader in) {
    return new LogFrames(in.read(int[].class), SeriesScale.read(in), in.readInt());
  }
}
