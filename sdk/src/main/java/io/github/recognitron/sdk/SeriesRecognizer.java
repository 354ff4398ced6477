package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.operators.ConstantChannel;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import io.github.recognitron.operators.series.Gaps;
import io.github.recognitron.operators.series.SeriesEncoder;
import io.github.recognitron.operators.series.SeriesScale;
import io.github.recognitron.recall.machine.FalseAlarms;
import io.github.recognitron.recall.windows.WindowSearch;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.SequenceSpace;
import io.github.recognitron.similarity.TimeWarp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Labels time series: gestures, sensor traces, spectra or outlines. A series has a row of values
 * for each channel. Lengths may differ, and channels may be on any scale. NaN marks a gap. Recall
 * fills in gaps, spikes and stuck stretches from the examples.
 *
 * <p>A pattern is the scaled series with a {@link ConstantChannel}, so that T loses nothing. The SM
 * is least squares over {@link ConvolutionFeatures}. A series is unknown when its shape or texture
 * is farther from the best label's examples than held-out examples were from their fellows.
 */
public final class SeriesRecognizer
    extends Teachable<double[][], Sequence, Sequence, SeriesRecognizer> {
  private static final TimeWarp WARP = TimeWarp.of(FrameDistance.EUCLIDEAN);

  /** A background is searched with this threshold, and can set no lower one. */
  private static final double LOWEST_THRESHOLD = 0.4;

  private final SeriesScale scale;
  private final LogFormat format;
  private final double threshold;

  private SeriesRecognizer(
      Assembly<Sequence> assembly,
      List<Example<Sequence>> kept,
      SeriesScale scale,
      LogFormat format,
      double threshold) {
    super(assembly, kept);
    List<String> channelNames = format.channels();
    Require.that(
        channelNames.isEmpty() || channelNames.size() == scale.channels(),
        "%d names for %d channels",
        channelNames.size(),
        scale.channels());
    SequenceSpace space = new SequenceSpace(scale.channels());
    kept.forEach(example -> space.check(example.input()));
    assembly.engine().space().check(ConstantChannel.append(space.zero()));
    this.scale = scale;
    this.format = format;
    this.threshold = threshold;
  }

  static SeriesRecognizer train(
      List<Example<double[][]>> examples, Pipeline<Sequence> pipeline, Job job) {
    TrainingSet<double[][]> given = TrainingSet.of(examples);
    int channels = given.input(0).length;
    SeriesScale scale = SeriesScale.of(given.map(s -> Gaps.filled(s, channels), job).inputs());
    List<Example<Sequence>> kept = kept(examples, s -> scale.apply(Gaps.filled(s, channels)), job);
    Assembly<Sequence> assembly =
        pipeline
            .namingOddExamples()
            .fit(
                new SequenceSpace(channels + 1),
                ConstantChannel.OPERATOR,
                TrainingSet.of(kept).map(ConstantChannel::append, job),
                SeriesDiscriminant::fit,
                job);
    return new SeriesRecognizer(
        assembly, kept, scale, LogFormat.NONE, WindowSearch.USUAL_THRESHOLD);
  }

  /** Returns the series with its gaps filled, on the scale of the kept examples. */
  @Override
  Sequence keep(double[][] series) {
    return scale.apply(Gaps.filled(series, channels()));
  }

  /** Overwrites {@code target} with one frame on the scale of {@link #keep}. NaN stays NaN. */
  void normalise(double[] frame, float[] target) {
    for (int c = 0; c < channels(); c++) {
      target[c] = scale.apply(frame[c], c);
    }
  }

  /** Recognises frames that are already on the scale of {@link #keep}. */
  Recognition<Sequence> recognizeKept(Sequence kept) {
    return new Recognition<>(engine().recall(ConstantChannel.append(kept)), this);
  }

  /** The scale is found anew, since a channel that was dead may have come alive. */
  @Override
  SeriesRecognizer retrain(List<Example<Sequence>> examples, Job job) {
    return train(
            examples.stream().map(e -> e.withInput(scale.restore(e.input()))).toList(),
            assembly().pipeline(),
            job)
        .withFormat(format)
        .withThreshold(threshold);
  }

  @Override
  public Sequence encode(double[][] series) {
    return new SeriesEncoder(scale).encode(series);
  }

  @Override
  protected Optional<ReversibleEncoder<double[][], Sequence>> reversibleEncoder() {
    return Optional.of(new SeriesEncoder(scale));
  }

  @Override
  Sequence encodeKept(Sequence input) {
    return ConstantChannel.append(input);
  }

  @Override
  protected List<Match> nearest(Sequence model, int count) {
    Sequence query = ConstantChannel.strip(model);
    List<Sequence> taught = kept().stream().map(Example::input).toList();
    return matches(
        WARP.toEach(taught).features(query), count, i -> WARP.path(query, taught.get(i)));
  }

  /** Starts spotting these shapes in a feed of readings. */
  public SeriesSpotter spotter(Spotter.Listener listener) {
    // The spotter's stretches are not cut as neatly as the examples were.
    return new SeriesSpotter(withRefusalRate(refusalRate() / 40), threshold, listener);
  }

  /** Returns the events in a whole recording, as a spotter would report them. */
  public List<Event> spot(SensorLog log) {
    List<Event> events = new ArrayList<>();
    SeriesSpotter spotter = spotter(events::add);
    log.replay(log.rate() > 0 ? spotter::acceptAt : (time, values) -> spotter.accept(values));
    spotter.flush();
    return List.copyOf(events);
  }

  /**
   * Returns this recogniser with its spotter's threshold set by logs that hold nothing to find.
   *
   * @param falseAlarmsPerHour how many events it should report in more of the same
   */
  public SeriesRecognizer withBackground(List<SensorLog> logs, double falseAlarmsPerHour) {
    SeriesRecognizer eager = withThreshold(LOWEST_THRESHOLD);
    double[] scores =
        logs.stream().flatMap(log -> eager.spot(log).stream()).mapToDouble(Event::score).toArray();
    double hours = logs.stream().mapToDouble(log -> log.seconds(log.rows() - 1)).sum() / 3600;
    Require.that(hours > 0, "the background is empty");
    double allowed = falseAlarmsPerHour * hours;
    // A background too short to hold one alarm is no ground for being less strict than usual.
    double least = allowed < 1 ? WindowSearch.USUAL_THRESHOLD : LOWEST_THRESHOLD;
    return withThreshold(Math.max(least, FalseAlarms.threshold(scores, allowed)));
  }

  /** Returns this recogniser spotting only what scores more than this. */
  public SeriesRecognizer withThreshold(double score) {
    return new SeriesRecognizer(assembly(), kept(), scale, format, score);
  }

  /** Returns the score that the spotter's events must pass. */
  public double threshold() {
    return threshold;
  }

  /** Returns the number of channels. */
  public int channels() {
    return scale.channels();
  }

  /**
   * Returns this recogniser remembering its channels' names, so that files can be matched to it.
   */
  public SeriesRecognizer withChannelNames(List<String> names) {
    return withFormat(format.withColumns(LogFormat.ofChannels(names).columns()));
  }

  /**
   * Returns this recogniser remembering how its examples were read, and their rate. Logs and feeds
   * that have a clock are then brought to that rate.
   */
  public SeriesRecognizer withFormat(LogFormat format) {
    return new SeriesRecognizer(assembly(), kept(), scale, format, threshold);
  }

  /**
   * Returns this recogniser trained again as if its examples had been read at a lower rate. Series
   * of that rate that are merely brought up to the taught one are too smooth, and often unknown.
   */
  public SeriesRecognizer atRate(double rate, Job job) {
    Require.that(rate > 0 && rate <= format.rate(), "%s is not a rate below the taught one", rate);
    return retrain(
            kept().stream()
                .map(e -> e.withInput(thinned(e.input(), rate / format.rate())))
                .toList(),
            job)
        .withFormat(format.withRate(rate));
  }

  private static Sequence thinned(Sequence series, double share) {
    float[][] frames = new float[1 + (int) ((series.length() - 1) * share)][];
    Arrays.setAll(frames, t -> series.frame((int) Math.round(t / share)));
    return Sequence.ofFrames(frames);
  }

  /** Returns how its examples were read, and their rate. */
  public LogFormat format() {
    return format;
  }

  /** Returns the name of each channel, or nothing if none were given. */
  public List<String> channelNames() {
    return format.channels();
  }

  @Override
  public SeriesRecognizer withRefusalRate(double share) {
    return new SeriesRecognizer(
        assembly().withRefusalRate(share), kept(), scale, format, threshold);
  }

  @Override
  public String partName() {
    return "series";
  }

  @Override
  public void save(PartWriter out) {
    saveShared(out);
    scale.save(out);
    out.write(format).writeDouble(threshold);
  }

  static SeriesRecognizer read(PartReader in) {
    return new SeriesRecognizer(
        Assembly.read(in),
        readKept(in, Sequence.class),
        SeriesScale.read(in),
        in.version() == 1
            ? LogFormat.ofChannels(in.readList(String.class))
            : in.read(LogFormat.class),
        in.version() == 1 ? WindowSearch.USUAL_THRESHOLD : in.readDouble());
  }
}
