package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Scores a word from a sample of the takes first, and from all of them only if that leaves doubt.
 * The sample's weights are fitted to every take, so its scores are close to the full ones.
 */
final class WordShortcut implements Discriminant<Sequence>, Part {
  /** One take in so many is sampled. */
  private static final int THINNING = 8;

  /** With fewer takes than these, in all and of the average word, there is no shortcut. */
  private static final int FEWEST_TAKES = 400;

  private static final int FEWEST_OF_A_WORD = 4 * THINNING;

  /** The best word must lead by this much, however well the held-out takes fared. */
  private static final double LEAST_LEAD = 0.3;

  private final Resemblance<Sequence> resemblance;
  private final List<Sequence> sample;
  private final FeatureMap<Sequence> toSample;
  private final Discriminant<float[]> quick;
  private final double lead;
  private final Discriminant<Sequence> full;

  private WordShortcut(
      Resemblance<Sequence> resemblance,
      List<Sequence> sample,
      Discriminant<float[]> quick,
      double lead,
      Discriminant<Sequence> full) {
    this.resemblance = resemblance;
    this.sample = sample;
    this.toSample = resemblance.to(sample);
    this.quick = quick;
    this.lead = lead;
    this.full = full;
  }

  /** Returns the fit with a shortcut, if that settles most held-out takes as the full fit does. */
  static Fit<Sequence> addedTo(
      Fit<Sequence> full, TrainingSet<Sequence> takes, Resemblance<Sequence> resemblance, Job job) {
    if (takes.size() < Math.max(FEWEST_TAKES, FEWEST_OF_A_WORD * takes.labels().size())) {
      return full;
    }
    List<Sequence> sample =
        takes.byCategory().stream()
            .flatMap(own -> Lists.spread(own, own.size() / THINNING + 1).stream())
            .map(takes::input)
            .toList();
    Fit<float[]> quick =
        LeastSquares.overFeatures(takes.map(resemblance.to(sample)::features, job), job);
    Map<Integer, Scores> guesses = new HashMap<>();
    IntStream.range(0, quick.judged().size())
        .forEach(i -> guesses.put(quick.judged().get(i), quick.heldOut().get(i)));
    List<Scores> guessed =
        IntStream.range(0, full.judged().size())
            .mapToObj(i -> guesses.getOrDefault(full.judged().get(i), full.heldOut().get(i)))
            .toList();
    double lead =
        IntStream.range(0, guessed.size())
            .filter(i -> guessed.get(i).leader() != full.heldOut().get(i).leader())
            .mapToDouble(i -> lead(guessed.get(i)))
            .reduce(LEAST_LEAD, Math::max);
    if (2 * quick.heldOut().stream().filter(scores -> lead(scores) > lead).count()
        < guesses.size()) {
      return full;
    }
    return new Fit<>(
        new WordShortcut(resemblance, sample, quick.discriminant(), lead, full.discriminant()),
        full.judged(),
        IntStream.range(0, guessed.size())
            .mapToObj(i -> lead(guessed.get(i)) > lead ? guessed.get(i) : full.heldOut().get(i))
            .toList());
  }

  private static double lead(Scores scores) {
    return Math.min(scores.get(scores.leader()), scores.margin(scores.leader()));
  }

  @Override
  public Scores score(Sequence model, CategorySet among) {
    Scores guess = quick.score(toSample.features(model), among);
    return lead(guess) > lead ? guess : full.score(model, among);
  }

  @Override
  public String partName() {
    return "word-shortcut";
  }

  @Override
  public void save(PartWriter out) {
    out.write(resemblance).writeList(sample).write(quick).writeDouble(lead).write(full);
  }

  static WordShortcut read(PartReader in) {
    return new WordShortcut(
        in.read(Resemblance.class),
        in.readList(Sequence.class),
        in.read(Discriminant.class),
        in.readDouble(),
        in.read(Discriminant.class));
  }
}
