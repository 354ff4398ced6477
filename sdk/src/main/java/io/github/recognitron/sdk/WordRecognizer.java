package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.FramewiseOperator;
import io.github.recognitron.operators.UnitLength;
import io.github.recognitron.operators.speech.WordEncoder;
import io.github.recognitron.recall.keywords.Keyword;
import io.github.recognitron.similarity.SequenceSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises spoken words, or other short sounds, from as little as one take of each.
 *
 * <p>A pattern is the word's frames from a {@link WordEncoder}, and T gives each frame unit length.
 * The SM is least squares over exp(−DTW) to the takes and to pieces of ordinary speech.
 */
public final class WordRecognizer extends Teachable<Audio, Sequence, Sequence, WordRecognizer> {
  private static final SequenceSpace SPACE = new SequenceSpace(WordEncoder.CHANNELS);
  private static final FramewiseOperator OPERATOR = new FramewiseOperator(UnitLength.OPERATOR);

  /**
   * The most words whose file holds the spotter's training; a larger vocabulary is seldom spotted.
   */
  public static final int MOST_KEYWORDS_SAVED = 20;

  private final WordEncoder encoder;
  private final Background background;

  /** The most threads that the spotter's training, which waits until it is needed, may take. */
  private final int threads;

  private volatile List<Keyword> keywords;
  private volatile @Nullable FeatureMap<Sequence> toTakes;

  private WordRecognizer(
      Assembly<Sequence> assembly,
      List<Example<Sequence>> takes,
      WordEncoder encoder,
      Background background,
      int threads,
      List<Keyword> keywords) {
    super(assembly, takes);
    this.encoder = encoder;
    this.background = background;
    this.threads = threads;
    this.keywords = keywords;
  }

  static WordRecognizer train(List<Example<Audio>> examples, Pipeline<Sequence> pipeline, Job job) {
    int rate = examples.stream().mapToInt(e -> e.input().rate()).min().orElse(Audio.HIGHEST_RATE);
    WordEncoder encoder = new WordEncoder(rate, true, 0);
    return train(
        kept(examples, audio -> take(audio, encoder), job), rate, Background.NONE, pipeline, job);
  }

  static WordRecognizer train(
      List<Example<Sequence>> takes,
      int rate,
      Background background,
      Pipeline<Sequence> pipeline,
      Job job) {
    TrainingSet<Sequence> words = TrainingSet.of(takes);
    WordEncoder encoder = WordEncoding.choose(words, rate, job);
    Assembly<Sequence> assembly =
        pipeline
            .namingOddExamples()
            .withoutRestoring()
            .fit(
                SPACE, OPERATOR, words.map(encoder::encodeTake, job), new WordScorer(encoder), job);
    return new WordRecognizer(assembly, takes, encoder, background, job.threads(), List.of());
  }

  private static Sequence take(Audio audio, WordEncoder encoder) {
    Sequence take = encoder.take(audio);
    Require.that(take.length() > 0, "the recording is silent");
    return take;
  }

  @Override
  public Sequence encode(Audio audio) {
    return encoder.encode(audio);
  }

  /** Returns the encoder that the takes chose. */
  public WordEncoder wordEncoder() {
    return encoder;
  }

  @Override
  public WordRecognizer withRefusalRate(double share) {
    return new WordRecognizer(
        assembly().withRefusalRate(share), kept(), encoder, background, threads, keywords);
  }

  /**
   * Returns a model whose spotter aims at this rate of false alarms while people talk, whatever it
   * then misses. Recognising clips is not affected.
   */
  public WordRecognizer withFalseAlarms(double perHour) {
    return with(background.aimingAt(perHour));
  }

  /**
   * Returns a model whose spotter has also learned to ignore what is in some audio that holds no
   * keyword: the more like the real stream, the better. Recognising clips is not affected.
   */
  public WordRecognizer withBackground(Audio audio, Job job) {
    return with(background.hearing(audio, with(Background.NONE), job));
  }

  /** Does the same, and {@linkplain #withFalseAlarms aims at a rate of false alarms}. */
  public WordRecognizer withBackground(Audio audio, double falseAlarmsPerHour, Job job) {
    return withFalseAlarms(falseAlarmsPerHour).withBackground(audio, job);
  }

  private WordRecognizer with(Background other) {
    return new WordRecognizer(assembly(), kept(), encoder, other, threads, List.of());
  }

  @Override
  public List<String> notes() {
    return Stream.concat(super.notes().stream(), background.notes().stream()).toList();
  }

  /**
   * Starts spotting these words in a stream of samples at the given rate. The first spotter of a
   * model that was not loaded from a file takes a moment for each word, to learn it.
   *
   * @throws IllegalArgumentException if the rate is too low for this model
   */
  public WordSpotter spotter(int rate, Spotter.Listener listener) {
    return spotter(rate, WordSpotter.DEFAULT_THRESHOLD, listener);
  }

  /** Does the same, reporting the events whose score reaches another threshold. */
  public WordSpotter spotter(int rate, double threshold, Spotter.Listener listener) {
    return new WordSpotter(
        WordKeywords.encoder(encoder), labels(), keywords(lateJob()), rate, threshold, listener);
  }

  /** Returns every occurrence of these words in a recording. */
  public List<Event> spot(Audio audio) {
    List<Event> events = new ArrayList<>();
    spotter(audio.rate(), events::add).acceptAll(audio, samples -> {});
    return events;
  }

  /**
   * Returns the words of which the spotter would miss most held-out takes, as they sound too much
   * like ordinary speech. More takes, a longer phrase or more false alarms would help.
   */
  public List<String> hardToSpot() {
    List<Keyword> learned = keywords(lateJob());
    return IntStream.range(0, learned.size())
        .filter(k -> learned.get(k).missed() > 0.5)
        .mapToObj(labels()::get)
        .toList();
  }

  Job lateJob() {
    return Job.defaults().withThreads(threads);
  }

  List<Keyword> keywords(Job job) {
    List<Keyword> learned = keywords;
    if (learned.isEmpty()) {
      learned = WordKeywords.train(TrainingSet.of(kept()), encoder, background, job);
      keywords = learned;
    }
    return learned;
  }

  @Override
  Sequence keep(Audio audio) {
    return take(audio, encoder);
  }

  @Override
  WordRecognizer retrain(List<Example<Sequence>> takes, Job job) {
    boolean newWord = takes.stream().anyMatch(take -> !labels().contains(take.label()));
    return train(
        takes,
        encoder.rate(),
        newWord ? background.dropped() : background,
        assembly().pipeline(),
        job);
  }

  @Override
  Sequence encodeKept(Sequence take) {
    return encoder.encodeTake(take);
  }

  @Override
  protected List<Match> nearest(Sequence model, int count) {
    if (model.length() == 0) {
      return List.of();
    }
    FeatureMap<Sequence> distances = toTakes;
    if (distances == null) {
      distances = WordScorer.WARP.toEach(Lists.computed(kept().size(), this::takeModel));
      toTakes = distances;
    }
    return matches(
        distances.features(model), count, take -> WordScorer.WARP.path(model, takeModel(take)));
  }

  private Sequence takeModel(int take) {
    return encodeKept(kept().get(take).input());
  }

  @Override
  public String partName() {
    return "words";
  }

  @Override
  public void save(PartWriter out) {
    saveShared(out.write(encoder));
    background.save(out);
    out.writeList(labels().size() <= MOST_KEYWORDS_SAVED ? keywords(lateJob()) : List.of());
  }

  static WordRecognizer read(PartReader in) {
    if (in.version() < 2) {
      return FormatOneWords.read(in);
    }
    WordEncoder encoder = in.read(WordEncoder.class);
    return new WordRecognizer(
        Assembly.read(in),
        readKept(in, Sequence.class),
        encoder,
        Background.read(in),
        Job.defaults().threads(),
        in.readList(Keyword.class));
  }
}
