package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.classifiers.TwoLayerNet;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.BasisOperator;
import io.github.recognitron.operators.PeakOperator;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.recall.ContextStage;
import io.github.recognitron.recall.RecallEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Trains a {@link PhonemeRecognizer}. Six nets each learn five sixths of the speech. Their mean is
 * the first stage, and what each makes of the sixth that it never heard trains the second.
 */
final class PhonemeTraining {
  private static final int FOLDS = 6;
  private static final int CONTEXT_NETS = 2;
  private static final int[] CONTEXT_OFFSETS = {-6, -3, 3, 6};

  /** Folds take turns in stretches of so many frames, so that one long recording also works. */
  private static final int FOLD_FRAMES = 300;

  /** The speech as it is, then as slightly other voices would say it at other speeds. */
  private static final List<Voice> VOICES =
      List.of(
          new Voice(1, 1),
          new Voice(0.96, 1.12),
          new Voice(1.04, 0.9),
          new Voice(1.06, 1.06),
          new Voice(0.94, 0.94),
          new Voice(1.02, 1.16),
          new Voice(0.98, 0.86),
          new Voice(1.03, 0.98),
          new Voice(0.97, 1.03));

  /** Altered copies are added until there are about so many frames. */
  private static final int ENOUGH_FRAMES = 500_000;

  /** Up to so many frames (ten minutes) are each learned in full; more need fewer passes. */
  private static final double FULL_EFFORT_FRAMES = 60_000;

  private static final double LEAST_EFFORT = 0.25;

  /** A few seconds of speech cannot use, and need not pay for, a full-sized net. */
  private static final int FRAMES_A_UNIT = 100;

  private static final int FEWEST_UNITS = 32;
  private static final NetTrainer FRAME_NET =
      NetTrainer.defaults().withUnits(512).withPasses(40).withNoise(0.45).withDropout(0.13);
  private static final NetTrainer CONTEXT_NET =
      NetTrainer.defaults()
          .withUnits(384)
          .withPasses(10)
          .withNoise(0.3)
          .withDropout(0.12)
          .withCommonScale();

  private static final NetTrainer ALIGNING_NET = FRAME_NET.withUnits(192).withPasses(8);

  private record Voice(double warp, double stretch) {}

  /** One utterance in one voice: the pattern and the state of each frame. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Take(List<float[]> patterns, int[] states, int number, double stretch) {
    int fold(int frame) {
      return (number + (int) (frame / stretch / FOLD_FRAMES)) % FOLDS;
    }
  }

  private final PhoneStates states;
  private final List<Take> takes;
  private final List<Take> originals;
  private final double[] counts;
  private final double effort;
  private final Job job;

  private PhonemeTraining(PhoneStates states, List<Take> takes, int utterances, Job job) {
    this.states = states;
    this.takes = takes;
    this.originals = takes.subList(0, utterances);
    this.job = job;
    this.counts = new double[states.count()];
    Arrays.fill(counts, 1);
    Arrays.stream(states(originals)).filter(state -> state >= 0).forEach(state -> counts[state]++);
    double share = Math.pow(FULL_EFFORT_FRAMES / Arrays.stream(counts).sum(), 0.7);
    this.effort = Math.max(LEAST_EFFORT, Math.min(1, share)) * utterances / takes.size();
  }

  static PhonemeRecognizer train(List<Utterance> utterances, Job job) {
    Require.that(!utterances.isEmpty(), "there are no utterances to learn from");
    int count = utterances.size();
    PhoneStates states = PhoneStates.of(utterances.stream().flatMap(u -> u.segments().stream()));
    MelBands bands =
        SpeechFrames.bands(utterances.stream().mapToInt(u -> u.audio().rate()).min().orElseThrow());
    SpeechFrames frames = SpeechFrames.fit(bands, utterances, job);
    int total = utterances.stream().mapToInt(u -> FrameCutter.frameCount(u.audio())).sum();
    Require.that(total > 0, "the recordings are empty");
    int voices = Math.max(1, Math.min(VOICES.size(), ENOUGH_FRAMES / total));
    List<Take> takes =
        job.map(
            voices * count,
            i -> {
              Voice voice = VOICES.get(i / count);
              Sequence cepstra =
                  frames.cepstra(utterances.get(i % count).audio(), voice.warp(), voice.stretch());
              int[] truth =
                  states.ofFrames(
                      utterances.get(i % count).segments(), cepstra.length(), voice.stretch());
              return new Take(SpeechFrames.patterns(cepstra), truth, i % count, voice.stretch());
            });
    new PhonemeTraining(states, takes, count, job).realign();
    return new PhonemeTraining(states, takes, count, job).train(frames);
  }

  /**
   * Equal thirds are only a guess at a phone's states; a quick net finds where they really change.
   */
  private void realign() {
    BasisOperator operator = SpeechFrames.operator();
    List<float[]> patterns = Lists.joined(takes.stream().map(Take::patterns).toList());
    TwoLayerNet net =
        TwoLayerNet.mean(
            nets(
                "finding the states",
                ALIGNING_NET,
                2,
                operator,
                patterns,
                states(takes),
                (n, i) -> true));
    CategorySet all = CategorySet.all(states.count());
    job.forEach(
        takes.size(),
        t -> {
          List<Scores> scores =
              job.mapBlocks(
                  takes.get(t).patterns(),
                  FOLD_FRAMES,
                  block ->
                      net.scoreAll(
                          operator.featuresOfAll(block), Collections.nCopies(block.size(), all)));
          PhoneStates.realign(takes.get(t).states(), scores);
        });
  }

  private PhonemeRecognizer train(SpeechFrames frames) {
    BasisOperator operator = SpeechFrames.operator();
    List<float[]> patterns = Lists.joined(takes.stream().map(Take::patterns).toList());
    int[] truth = states(takes);
    int[] folds =
        takes.stream()
            .flatMapToInt(t -> IntStream.range(0, t.states().length).map(t::fold))
            .toArray();
    List<TwoLayerNet> nets =
        nets(
            "learning the sounds",
            FRAME_NET,
            FOLDS,
            operator,
            patterns,
            truth,
            (net, i) -> folds[i] != net);

    ContextStage context = ContextStage.of(shares(counts), PhoneStates.PER_PHONE, CONTEXT_OFFSETS);
    Job.Step checking = job.begin("hearing held-out speech", takes.size());
    List<List<float[]>> contexts =
        job.map(
            takes.size(),
            t -> {
              List<float[]> heard = context.patterns(heldOut(takes.get(t), nets, operator));
              checking.advance(1);
              return heard;
            });
    List<float[]> contextPatterns = Lists.joined(contexts);
    List<TwoLayerNet> contextNets =
        nets(
            "learning from context",
            CONTEXT_NET,
            CONTEXT_NETS,
            PeakOperator.OPERATOR,
            contextPatterns,
            truth,
            (net, i) -> true);

    // A context pattern starts with the frame's own held-out similarities.
    IntToDoubleFunction sureness = i -> truth[i] < 0 ? 0 : contextPatterns.get(i)[truth[i]];
    return new PhonemeRecognizer(
        states.phones(),
        frames,
        engine(operator.space(), operator, nets, patterns, sureness),
        context,
        engine(context.space(), PeakOperator.OPERATOR, contextNets, contextPatterns, sureness),
        PhoneOrder.fit(originals.stream().map(Take::states).toList(), states.phones().size()));
  }

  /** Trains several nets at once, each on the labelled frames that it is allowed to hear. */
  private List<TwoLayerNet> nets(
      String name,
      NetTrainer trainer,
      int count,
      FeatureMap<float[]> features,
      List<float[]> patterns,
      int[] truth,
      BiPredicate<Integer, Integer> hears) {
    int[] labelled = IntStream.range(0, truth.length).filter(i -> truth[i] >= 0).toArray();
    Require.that(labelled.length > 0, "no labelled segment lies within its audio");
    long[] seeds = new SplittableRandom(job.seed()).longs(count).toArray();
    Job.Step step = job.begin(name, 100L * count);
    return job.map(
        count,
        net -> {
          int[] allowed = Arrays.stream(labelled).filter(i -> hears.test(net, i)).toArray();
          int[] heard = allowed.length > 0 ? allowed : labelled;
          return trainer
              .withUnits(
                  Math.min(trainer.units(), Math.max(FEWEST_UNITS, heard.length / FRAMES_A_UNIT)))
              .withPasses(trainer.passes() * effort)
              .train(
                  Lists.computed(heard.length, i -> features.features(patterns.get(heard[i]))),
                  Arrays.stream(heard).map(i -> truth[i]).toArray(),
                  states.count(),
                  step.share(100).withSeed(seeds[net]));
        });
  }

  /** Returns each frame's similarities from the net that never heard it. */
  private List<float[]> heldOut(Take take, List<TwoLayerNet> nets, FeatureMap<float[]> features) {
    List<float[]> similarities = new ArrayList<>();
    CategorySet all = CategorySet.all(states.count());
    Categories<String> named = Categories.of(states.labels(), states.labels());
    for (int from = 0, to = 0; from < take.patterns().size(); from = to) {
      while (to < take.patterns().size() && take.fold(to) == take.fold(from)) {
        to++;
      }
      List<float[]> inputs = features.featuresOfAll(take.patterns().subList(from, to));
      for (Scores scores :
          nets.get(take.fold(from)).scoreAll(inputs, Collections.nCopies(to - from, all))) {
        similarities.add(Vectors.narrow(Similarities.of(scores, all, named).toArray()));
      }
    }
    return similarities;
  }

  private <T extends ModelOperator<float[]> & FeatureMap<float[]>> RecallEngine<float[]> engine(
      VectorSpace space,
      T operator,
      List<TwoLayerNet> nets,
      List<float[]> patterns,
      IntToDoubleFunction sureness) {
    List<float[]> prototypes =
        SureExamples.choose(space, operator, patterns, states(originals), states.count(), sureness);
    SimilarityMeasure<float[]> measure =
        DiscriminantSimilarity.softmax(
            space,
            operator,
            Categories.of(states.labels(), prototypes, counts),
            new FeatureDiscriminant<>(operator, TwoLayerNet.mean(nets)),
            1);
    return RecallEngine.of(
        space, operator, measure, new SimilarityCut<>(measure, PhonemeRecognizer.LEAST_SIMILARITY));
  }

  private static int[] states(List<Take> takes) {
    return takes.stream().flatMapToInt(take -> Arrays.stream(take.states())).toArray();
  }

  private static double[] shares(double[] counts) {
    double total = Arrays.stream(counts).sum();
    return Arrays.stream(counts).map(count -> count / total).toArray();
  }
}
