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
import io.github.recognitron.operators.audio.MelBands;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises spoken words, or other short sounds, from as little as one take of each.
 *
 * <p>A pattern is the word's cepstra and their slopes, and T gives each frame unit length. The SM
 * is least squares over exp(−DTW) to the takes. With 100 words or more, a rough classifier warps
 * short sketches first, and only the words that it admits are scored, by their nearest take.
 */
public final class WordRecognizer extends Teachable<Audio, Sequence, Sequence, WordRecognizer> {
  private final MelBands bands;
  private final WordEncoder encoder;
  private final Background background;
  private volatile @Nullable FeatureMap<Sequence> toTakes;

  private WordRecognizer(
      Assembly<Sequence> assembly,
      List<Example<Sequence>> takes,
      MelBands bands,
      WordEncoder encoder,
      Background background) {
    super(assembly, takes);
    this.bands = bands;
    this.encoder = encoder;
    this.background = background;
  }

  static WordRecognizer train(List<Example<Audio>> examples, Job job) {
    MelBands bands =
        WordEncoder.bands(
            examples.stream().mapToInt(e -> e.input().rate()).min().orElse(Audio.HIGHEST_RATE));
    return train(kept(examples, audio -> take(audio, bands), job), bands, Background.NONE, job);
  }

  private static WordRecognizer train(
      List<Example<Sequence>> takes, MelBands bands, Background background, Job job) {
    TrainingSet<Sequence> words = Copies.dropped(takes);
    WordEncoder encoder = WordEncoder.fit(words, job);
    TrainingSet<Sequence> models = words.map(encoder::model, job);
    WordTraining trained = WordTraining.of(models, List.of(), job);
    return new WordRecognizer(
        trained.assembly().withNotes(OddExamples.notes(models, trained.fit())),
        takes,
        bands,
        encoder,
        background);
  }

  private static Sequence word(Audio audio, MelBands bands) {
    return Endpoints.word(bands.powers(audio), bands.count());
  }

  private static Sequence take(Audio audio, MelBands bands) {
    Sequence word = word(audio, bands);
    Require.that(word.length() > 0, "the recording is silent");
    return word;
  }

  @Override
  public Sequence encode(Audio audio) {
    return encoder.encode(word(audio, bands));
  }

  /**
   * Returns a model whose spotter has learned what to ignore, from audio that holds no keyword: the
   * more like the real stream, the better. Recognising clips is not affected.
   */
  public WordRecognizer withBackground(Audio audio, Job job) {
    return withBackground(audio, Double.POSITIVE_INFINITY, job);
  }

  /**
   * Does the same, and raises the spotter's threshold as far as this rate of false alarms needs.
   */
  public WordRecognizer withBackground(Audio audio, double falseAlarmsPerHour, Job job) {
    Require.that(
        falseAlarmsPerHour > 0,
        "the false alarms an hour must be positive, not %s",
        falseAlarmsPerHour);
    return with(Background.hear(with(Background.NONE), audio, falseAlarmsPerHour, job));
  }

  private WordRecognizer with(Background other) {
    return new WordRecognizer(assembly(), kept(), bands, encoder, other);
  }

  @Override
  public List<String> notes() {
    return Stream.concat(super.notes().stream(), background.notes().stream()).toList();
  }

  /**
   * Starts spotting these words in a stream of samples at the given rate.
   *
   * @throws IllegalArgumentException if the rate is too low for this model
   */
  public WordSpotter spotter(int rate, Spotter.Listener listener) {
    return new WordSpotter(this, rate, listener, (span, confirmation) -> {});
  }

  /** Returns every occurrence of these words in a recording. */
  public List<Event> spot(Audio audio) {
    List<Event> events = new ArrayList<>();
    spotter(audio.rate(), events::add).acceptAll(audio);
    return events;
  }

  @Override
  Sequence keep(Audio audio) {
    return take(audio, bands);
  }

  @Override
  WordRecognizer retrain(List<Example<Sequence>> takes, Job job) {
    // What was background may be a word now.
    boolean outdated =
        !background.sounds().isEmpty()
            && takes.stream().anyMatch(take -> !labels().contains(take.label()));
    return train(takes, bands, outdated ? Background.DROPPED : background, job);
  }

  @Override
  Sequence encodeKept(Sequence input) {
    return encoder.encode(input);
  }

  @Override
  protected List<Match> nearest(Sequence model, int count) {
    if (model.length() == 0) {
      return List.of();
    }
    FeatureMap<Sequence> distances = toTakes;
    if (distances == null) {
      distances = WordEncoder.WARP.toEach(Lists.computed(kept().size(), this::takeModel));
      toTakes = distances;
    }
    return matches(
        distances.features(model), count, take -> WordEncoder.WARP.path(model, takeModel(take)));
  }

  private Sequence takeModel(int take) {
    return encoder.model(kept().get(take).input());
  }

  MelBands bands() {
    return bands;
  }

  WordEncoder encoder() {
    return encoder;
  }

  Background background() {
    return background;
  }

  @Override
  public WordRecognizer withRefusalRate(double share) {
    return new WordRecognizer(
        assembly().withRefusalRate(share), kept(), bands, encoder, background);
  }

  @Override
  public String partName() {
    return "words";
  }

  @Override
  public void save(PartWriter out) {
    saveShared(out.write(bands));
    encoder.save(out);
    background.save(out);
  }

  static WordRecognizer read(PartReader in) {
    MelBands bands = in.read(MelBands.class);
    return new WordRecognizer(
        Assembly.read(in),
        readKept(in, Sequence.class),
        bands,
        WordEncoder.read(in, bands),
        Background.read(in));
  }
}
